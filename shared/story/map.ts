import type { Diagnostic } from './answers.ts';
import { bareLine } from './lines.ts';
import type { Span, Statement, StatementOf } from './nodes.ts';
import type { Section } from './section.ts';
import type { Story } from './story.ts';
import { textOf } from './syntax/read-token.ts';
import { visitProse } from './walk.ts';

/** Layout time grows faster than the number of scenes, so a longer chapter continues on another sheet. */
const SCENES_A_SHEET = 60;

export interface MapLink {
  to: string;
  kind: 'jump' | 'call';
  isConditional: boolean;
  isBroken: boolean;
  /** The option or the condition that leads to it. */
  label: string;
}

export interface MapScene {
  name: string;
  line: number;
  synopsis: string;
  words: number;
  isStart: boolean;
  /** Their titles, or names, which may be empty. */
  endings: string[];
  problems: Pick<Diagnostic, 'severity' | 'code' | 'message'>[];
  links: MapLink[];
}

/** A chapter, or a part of a long one. */
export interface Sheet {
  id: string;
  file: string;
  title: string;
  scenes: MapScene[];
}

export function sheetsOf(story: Story): Sheet[] {
  const { chapters } = story.outline();
  const names = new Set(chapters.flatMap(({ scenes }) => scenes.map(({ name }) => name)));
  const diagnostics = Map.groupBy(story.diagnostics(), ({ file }) => file);
  return chapters.flatMap(({ file, title, scenes: outlines }) => {
    const sections = story.sections(file).filter(({ scene }) => scene);
    const inFile = diagnostics.get(file) ?? [];
    const scenes = outlines.map(({ name, line, lastLine, synopsis, words }, at): MapScene => {
      const section = sections[at]!;
      return {
        name,
        line,
        synopsis,
        words,
        isStart: name === story.start,
        endings: section.all.flatMap((each) => (each.kind === 'end' ? [each.title ?? each.name?.text ?? ''] : [])),
        problems: inFile
          .filter((problem) => problem.line >= line && problem.line <= lastLine)
          .map(({ severity, code, message }) => ({ severity, code, message })),
        links: linksOf(section, names),
      };
    });
    return Array.from({ length: Math.ceil(scenes.length / SCENES_A_SHEET) }, (_, part) => ({
      id: `${file}#${part}`,
      file,
      title: part === 0 ? title : `${title} (${part + 1})`,
      scenes: scenes.slice(part * SCENES_A_SHEET, (part + 1) * SCENES_A_SHEET),
    }));
  });
}

function linksOf({ scene, lines }: Section, names: ReadonlySet<string>): MapLink[] {
  const links = new Map<string, MapLink>();
  function visit(block: readonly Statement[], option: string, condition: string): void {
    for (const statement of block) {
      const written = (span: Span): string => textOf(span, bareLine(lines[statement.line]!));
      if (statement.kind === 'jump' || statement.kind === 'call') {
        const { scene: to = scene!.name } = statement.place;
        if (to === scene!.name) continue;
        const label = option || condition;
        const link = { to, kind: statement.kind, isConditional: condition !== '', isBroken: !names.has(to), label };
        links.set(JSON.stringify(link), link);
      } else if (statement.kind === 'option') {
        const guard = statement.condition ? `if ${written(statement.condition)}` : condition;
        visit(statement.body, optionText(statement, lines[statement.line]!), statement.fallback ? 'otherwise' : guard);
      } else if (statement.kind === 'if' || statement.kind === 'elif') {
        visit(statement.body, option, `if ${written(statement.condition)}`);
      } else visit(statement.body, option, statement.kind === 'else' ? 'otherwise' : condition);
    }
  }
  visit(scene!.body, '', '');
  return [...links.values()];
}

/** Its words without markup, and with interpolations as they are written. */
export function optionText({ prose }: StatementOf<'option'>, storedLine: string): string {
  let text = '';
  visitProse(prose, (part) => {
    if (part.kind === 'text') text += part.text;
    else if (part.kind === 'interpolation') text += textOf(part, bareLine(storedLine));
  });
  return text.trim();
}
