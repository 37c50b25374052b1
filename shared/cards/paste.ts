import { quotedProse, toName } from '../story/spelling.ts';
import { insertCards } from './arrange.ts';
import { cardsBetween, kindAt, type Sheet } from './blocks.ts';
import { chain, insertAfter, type Outcome } from './outcome.ts';
import { proseLine } from './prose.ts';
import { fillIn } from './writing.ts';

export interface Speaker {
  name: string;
  shownName?: string;
  color?: string;
}

/** Up to three words, perhaps a remark in brackets, and a colon that is not part of a time or an address. */
const SPOKEN = /^(\p{L}[\p{L}\p{M}\p{N}_.'’-]*(?: [\p{L}\p{M}\p{N}_.'’-]+){0,2}) *(?:\(([^()]+)\))? *(?:: +|：)(.+)$/u;

const fold = (name: string): string => name.normalize().toLowerCase();

export function findSpeaker(cast: readonly Speaker[], typed: string): Speaker | undefined {
  const names = [fold(typed), fold(toName(typed))];
  return (
    cast.find(({ name }) => name === typed) ??
    cast.find(({ name, shownName = name }) => names.includes(fold(name)) || fold(shownName) === names[0])
  );
}

export const newSpeaker = (typed: string): Speaker => ({ name: toName(typed), shownName: typed });

/** The cast with those declared above the chapter's first scene, of whom the story may not have heard yet. */
export function withDeclared({ text, parser }: Sheet, cast: readonly Speaker[]): Speaker[] {
  const known = new Map(cast.map((speaker) => [speaker.name, speaker]));
  for (const written of text.iterLines()) {
    const line = parser.parseLine(written);
    if (line.kind === 'scene') break;
    if (line.kind !== 'character' || known.has(line.name.text)) continue;
    const shownName = line.shownName?.map((part) => (part.kind === 'text' ? part.text : '')).join('');
    known.set(line.name.text, { name: line.name.text, shownName });
  }
  return [...known.values()];
}

/** Adds to an outcome the declarations of new characters, with the others above the chapter's first scene. */
export function declaring(sheet: Sheet, outcome: Outcome, speakers: readonly Speaker[]): Outcome {
  if (speakers.length === 0) return outcome;
  return chain(sheet, outcome, (rest) => {
    let [scene, lastCharacter] = [1, 0];
    for (; scene < outcome.line && kindAt(rest, scene) !== 'scene'; scene++) {
      if (kindAt(rest, scene) === 'character') lastCharacter = scene;
    }
    const lines = speakers.map(({ name, shownName = name }) => `character ${name} ${quotedProse(shownName)}`);
    if (!lastCharacter) lines.push('');
    const { changes } = insertAfter(rest, lastCharacter || cardsBetween(rest, scene).first - 1, lines);
    return { ...outcome, changes, line: outcome.line + lines.length };
  });
}

export const isSpoken = (line: string): boolean => SPOKEN.test(line.trim());

/** A manuscript as script lines: "Name: text" is dialogue, and any other paragraph is narration. */
export function readManuscript(
  { parser }: Sheet,
  pasted: string,
  cast: readonly Speaker[],
): { lines: string[]; newcomers: Speaker[] } {
  const newcomers: Speaker[] = [];
  const paragraphs = pasted
    .split(/[\r\n\u2028\u2029]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  const lines = paragraphs.map((paragraph) => {
    const [, who, remark, words = ''] = SPOKEN.exec(paragraph) ?? [];
    if (!who) return proseLine(parser, '>', paragraph.replace(/^> /, ''));
    let speaker = findSpeaker(cast, who) ?? findSpeaker(newcomers, who);
    if (!speaker) newcomers.push((speaker = newSpeaker(who)));
    return proseLine(parser, remark ? `${speaker.name} (${toName(remark)}):` : `${speaker.name}:`, words);
  });
  return { lines, newcomers };
}

/** Pastes lines at a card, and leaves the writer at the last of them. */
export function pasteLines(
  sheet: Sheet,
  line: number,
  lines: readonly string[],
  newcomers: readonly Speaker[] = [],
): Outcome {
  const placed = fillIn(sheet, line, (rest, after) => insertCards(rest, after, lines));
  return declaring(sheet, { ...placed, line: placed.line + lines.length - 1 }, newcomers);
}
