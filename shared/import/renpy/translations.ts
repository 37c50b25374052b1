import type { Report, Translation } from '../imported.ts';
import type { Block } from './blocks.ts';
import { framed } from './cast.ts';
import { sayIn } from './dialogue.ts';
import type { Game } from './game.ts';
import { languageNamed } from './languages.ts';
import { proseOf, type Differs } from './prose.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import { Scanner } from './scanner.ts';

export const TRANSLATE = /^translate\s+(\S+)\s+(\S+)$/;
/** What Ren'Py puts after a label's name to identify a line. */
const LINE_SUFFIX = /_[0-9a-f]{8}(?:_\d+)?$/;

/** The `translate` blocks of tl/, by language tag. A line's original is the comment that Ren'Py writes above it. */
export function readTranslations(game: Game, blocks: Block[], report: Report): Map<string, Translation[]> {
  const languages = new Map<string, Translation[]>();
  const byName = Map.groupBy(blocks, ({ text }) => TRANSLATE.exec(text)?.[1]);
  for (const { file, line } of byName.get('None') ?? []) {
    report.skipped.push({ file, line, reason: "A story's own language is not translated" });
  }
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
      return {
        file,
        line,
        scene,
        original: spoken(game, original, scene, () => {}),
        text: spoken(game, given, scene, differs),
      };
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
  if (children.some((child) => child !== says[0] && !/^nvl\s/.test(child.text)))
    skipped.push({ file, line: block.line, reason: 'Only the words of a translated line come over' });
  const original = children.flatMap(({ comments }) => comments).findLast((comment) => /["'`]/.test(comment));
  return pair(says[0]!.line, original, says[0]!.text, game.places.named.get(id.replace(LINE_SUFFIX, ''))?.scene);
}

/** The prose of a say statement, or of an `old` or `new` one, which have the same shape. */
function spoken(game: Game, statement: string, scene: string | undefined, differs: Differs): string {
  const { who = 'narrator', shown, raw } = sayIn(new Scanner(statement));
  const options = shown === undefined ? game.characters.get(who)?.options : undefined;
  return raw && proseOf(framed(options, 'what', raw), game.variables.scope(scene), differs);
}
