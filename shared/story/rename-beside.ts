// Translations and story tests hold expressions too, which a rename must follow.
import { splitLines, type Hunk } from '../project/hunks.ts';
import { shownLine } from '../project/stored-line.ts';
import { replacedIn } from '../project/text-edit.ts';
import type { TestFile } from '../playtest/story-tests/run-test.ts';
import type { Catalogue } from '../translation/catalogue.ts';
import { pairsOf } from '../translation/pairs.ts';
import { writeEntry } from '../translation/po.ts';
import { isPlain } from '../translation/sources.ts';
import { referencesTo, type Target } from './references.ts';
import { Story, type Scene } from './story.ts';

/** The files beside the script that may use its names. */
export interface Beside {
  catalogues: readonly Catalogue[];
  tests: readonly TestFile[];
}

/** In shown lines. */
export interface Rewording {
  file: string;
  hunks: Hunk[];
}

const AS_VALUE = 'set a_variable_that_stands_in =';
const IN_EXPRESSIONS: Target['kind'][] = ['variable', 'parameter', 'scene', 'label'];

export function renamedBeside(story: Story, target: Target, to: string, { catalogues, tests }: Beside): Rewording[] {
  if (!IN_EXPRESSIONS.includes(target.kind)) return [];
  const standIn = new Story(story.parser);
  const mayUse = (text: string): boolean => text.normalize().includes(target.name);
  const mayUseInProse = (text: string): boolean => /\{|\[if/.test(text) && mayUse(text);

  /** Reads `text` as the end of a line of its scene, so that the script's own rules say what a name stands for. */
  function respelt(opening: string, text: string, scene?: Scene): string {
    if (!mayUse(text)) return text;
    const head = `scene ${scene?.name ?? 'a_scene_that_stands_in'}(${scene?.parameters.join(', ') ?? ''})`;
    const lead = `  ${opening} `;
    standIn.update({ chapters: [{ file: '', text: `${head}\n${lead}${text.replace(/[\r\n]/g, ' ')}` }] });
    const uses = referencesTo(standIn, target).filter(({ line }) => line > 1);
    return replacedIn(
      text,
      uses.map((use) => ({ from: use.from - lead.length, to: use.to - lead.length, insert: to })),
    );
  }

  // The original changes too, or a finished translation would seem to need review.
  function inCatalogue(catalogue: Catalogue): Hunk[] {
    if (catalogue.lines.some(mayUseInProse)) catalogue.sound();
    const entries = catalogue.entries.filter(({ from, to }) => /[{[]/.test(catalogue.lines.slice(from, to).join('')));
    const sources = new Map(entries[0] && pairsOf(story, catalogue).map(({ entry, source }) => [entry, source]));
    return entries.flatMap((entry) => {
      const source = sources.get(entry);
      if ((source && isPlain(source)) || ![entry.original, entry.translation].some(mayUseInProse)) return [];
      const { message } = entry;
      const before = [message.msgid, ...message.msgstr];
      const after = before.map((text) => respelt('>', text, source?.section?.scene));
      if (after.every((text, at) => text === before[at])) return [];
      const added = writeEntry({ ...message, msgid: after[0]!, msgstr: after.slice(1) }, entry.isObsolete).split('\n');
      return { line: entry.from, removed: catalogue.lines.slice(entry.from, entry.to), added };
    });
  }

  function inTest({ text }: TestFile): Hunk[] {
    return splitLines(text).flatMap((stored, line) => {
      const before = shownLine(stored, false);
      const after = before
        .replace(/^(\s*expect\s)(.*)/is, (_, word: string, condition: string) => word + respelt(AS_VALUE, condition))
        .replace(/^(\s*given\s+)([^\s=]+)/i, (_, word: string, name: string) => word + respelt(AS_VALUE, name))
        .replace(/^(\s*(?:pick|unlike)\s)(.*)/is, (_, word: string, option: string) => word + respelt('>', option));
      return after === before ? [] : { line, removed: [before], added: [after] };
    });
  }

  return [
    ...catalogues.map((catalogue) => ({ file: catalogue.file, hunks: inCatalogue(catalogue) })),
    ...tests.map((test) => ({ file: test.file, hunks: inTest(test) })),
  ].filter(({ hunks }) => hunks.length > 0);
}
