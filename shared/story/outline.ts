import { stemOf } from '../project/paths.ts';
import type { ChapterOutline, Location, Outline, SceneOutline } from './answers.ts';
import { bareLine } from './lines.ts';
import type { NameIndex } from './name-index.ts';
import type { Statement, StatementOf } from './nodes.ts';
import type { Placed, Section } from './section.ts';
import { textOf } from './syntax/read-token.ts';
import { typeOf } from './types.ts';
import { wordsIn } from './word-count.ts';

/** A chapter has a new list of sections after each edit to it. */
const outlined = new WeakMap<readonly Section[], ChapterOutline>();

interface Contents {
  chapters: { file: string; sections: readonly Section[] }[];
  characters: Placed<StatementOf<'character'>>[];
  variables: Placed<StatementOf<'var'>>[];
  index: NameIndex;
}

export function outlineOf({ chapters, characters, variables, index }: Contents): Outline {
  const outlines = chapters.map(({ file, sections }) => {
    if (!outlined.has(sections)) outlined.set(sections, chapterOutline(file, sections, index));
    return outlined.get(sections)!;
  });
  return {
    words: totalWords(outlines),
    chapters: outlines,
    characters: characters.map(({ section, statement }) => {
      const { name, shownName, color, sprites = name } = statement;
      const written = shownName?.map((part) =>
        part.kind === 'text' ? part.text : textOf(part, lineOf(section, statement)),
      );
      const shown = written?.join('') ?? name.text;
      return { name: name.text, shownName: shown, color, sprites: sprites.text, ...locate(section, statement) };
    }),
    variables: variables.map(({ section, statement }) => ({
      name: statement.name.text,
      type: typeOf(statement.value),
      value: textOf(statement.value, lineOf(section, statement)),
      persistent: statement.persistent,
      ...locate(section, statement),
    })),
  };
}

function chapterOutline(file: string, sections: readonly Section[], index: NameIndex): ChapterOutline {
  const scenes = sections.flatMap((section, at): SceneOutline[] => {
    const { scene, line, statements } = section;
    if (!scene) return [];
    let last = statements[0]!;
    while (last.body.length > 0) last = last.body.at(-1)!;
    const leadsTo = [...index.leadsTo(section)].filter((name) => name !== scene.name);
    const [synopsis, words] = [sections[at - 1]?.closingComment ?? '', wordsIn(section)];
    return [{ name: scene.name, line: line + 1, lastLine: line + last.line + 1, synopsis, words, leadsTo }];
  });
  const heading = sections.flatMap(({ statements }) => statements).find((statement) => statement.kind === 'chapter');
  return { file, title: heading?.title || stemOf(file), words: totalWords(scenes), scenes };
}

function locate({ file, line }: Section, statement: Statement): Location {
  return { file, line: line + statement.line + 1 };
}

function lineOf({ lines }: Section, statement: Statement): string {
  return bareLine(lines[statement.line]!);
}

function totalWords(parts: { words: number }[]): number {
  return parts.reduce((sum, { words }) => sum + words, 0);
}
