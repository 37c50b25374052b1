import type { Report, Translation } from '../imported.ts';
import type { Block } from './blocks.ts';
import type { Game } from './game.ts';
import { languageNamed } from './languages.ts';
import { proseOf } from './prose.ts';
import { stringIn } from './python-string.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import { Scanner } from './scanner.ts';

const TRANSLATE = /^translate\s+(\S+)\s+(\S+)$/;
/** What Ren'Py puts after a label's name to identify a line. */
const LINE_SUFFIX = /_[0-9a-f]{8}(?:_\d+)?$/;

/** The `translate` blocks of tl/, by language tag. A line's original is the comment that Ren'Py writes above it. */
export function readTranslations(game: Game, blocks: Block[], report: Report): Map<string, Translation[]> {
  const languages = new Map<string, Translation[]>();
  const byName = Map.groupBy(blocks, ({ text }) => TRANSLATE.exec(text)?.[1]);
  for (const { file, line } of byName.get(undefined) ?? []) {
    report.skipped.push({ file, line, reason: 'Only dialogue and strings come over from a translation' });
  }
  for (const [name, inLanguage] of byName) {
    if (name === undefined || name === 'None') continue;
    const tag = languageNamed(name);
    if (tag)
      languages.set(tag, [...(languages.get(tag) ?? []), ...inLanguage.flatMap((block) => read(game, block, report))]);
    else report.notes.push(`The translation "${name}" is left out, since no language is known by that name.`);
  }
  return languages;
}

function read(game: Game, block: Block, { skipped }: Report): Translation[] {
  const id = TRANSLATE.exec(block.text)![2]!;
  const { file, children } = block;

  function pair(line: number, original: string | undefined, given: string, scene?: string): Translation[] {
    const differs = (reason: string): void => void skipped.push({ file, line, reason });
    const translation = attempt(() => {
      if (original === undefined) throw new Unsupported('Its original is not written above it, so its line is unknown');
      return { file, line, scene, original: spoken(game, original, () => {}), text: spoken(game, given, differs) };
    });
    if (!(translation instanceof Unsupported)) return translation.text ? [translation] : [];
    differs(translation.message);
    return [];
  }

  if (id === 'strings') {
    return children.flatMap(({ text, line }, at) =>
      /^new\b/.test(text) ? pair(line, children[at - 1]?.text, text) : [],
    );
  }
  const says = children.filter(({ text }) => /["'`]/.test(text) && !/^voice\b/.test(text));
  if (id === 'python' || says.length !== 1) {
    skipped.push({ file, line: block.line, reason: 'A translation in a story is one line for one line' });
    return [];
  }
  const original = children.flatMap(({ comments }) => comments).findLast((comment) => /["'`]/.test(comment));
  return pair(says[0]!.line, original, says[0]!.text, game.places.get(id.replace(LINE_SUFFIX, ''))?.scene);
}

/** The prose of a say statement, or of an `old` or `new` one, which have the same shape. */
function spoken(game: Game, statement: string, differs: (reason: string) => void): string {
  const scanner = new Scanner(statement);
  const first = scanner.string();
  const who = first ? undefined : scanner.name();
  if (who) scanner.match(/[^"'`(=]+/y);
  const { raw } = scanner.string() ?? first ?? scanner.fail();
  const options = game.characters.get(who ?? 'narrator')?.options;
  const [prefix = '', suffix = ''] = ['what_prefix', 'what_suffix'].map((key) => stringIn(options?.get(key)));
  return raw && proseOf(prefix + raw + suffix, game.variables, differs);
}
