import { addOption, insertCards, removeCards, stepOut } from './arrange.ts';
import { blockEnd, cardsBetween, indentAt, kindAt, neighbour, parentOf, type Sheet } from './blocks.ts';
import { chain, dropLines, insertAfter, type Outcome, rewrite } from './outcome.ts';
import { proseLine, type ProseLine, readProseLine, withWords } from './prose.ts';

const LOOK_BACK = 60;

export function proseAt({ parser, text }: Sheet, line: number | undefined): ProseLine | undefined {
  return line ? readProseLine(parser, text.line(line).text) : undefined;
}

export function retype(sheet: Sheet, line: number, words: string): Outcome {
  return rewrite(sheet, line, withWords(sheet.parser, proseAt(sheet, line)!, words));
}

/** `opening` is `>` or such as `mira (sad):`. */
export function setOpening(sheet: Sheet, line: number, opening: string): Outcome {
  return rewrite(sheet, line, `${indentAt(sheet, line)}${opening} ${proseAt(sheet, line)!.source}`);
}

/** Narration goes on. In a conversation, whoever spoke before last answers. */
function nextOpening(sheet: Sheet, line: number): string {
  const last = proseAt(sheet, line)?.speaker;
  if (!last) return '>';
  for (let at = line - 1; at > Math.max(0, line - LOOK_BACK) && kindAt(sheet, at) !== 'scene'; at--) {
    const speaker = proseAt(sheet, at)?.speaker;
    if (speaker && speaker !== last) return `${speaker}:`;
  }
  return `${last}:`;
}

/** An empty line after a card, or the first one inside it. */
export function addLine(sheet: Sheet, line: number): Outcome {
  const isPrompt = kindAt(sheet, line) !== 'option' && kindAt(sheet, parentOf(sheet, line)) === 'choice';
  return insertCards(sheet, line, [isPrompt ? '* ' : `${nextOpening(sheet, line)} `]);
}

/** What Enter does, with the words from `from` to `to` selected. */
export function breakLine(sheet: Sheet, line: number, from: number, to: number): Outcome {
  const prose = proseAt(sheet, line)!;
  const { kind, head, words, speaker } = prose;
  if (!words.trim()) return leaveBlock(sheet, line) ?? addLine(sheet, line);
  const [before, after] = [words.slice(0, from), words.slice(to)];
  if (!after.trim() || kind === 'option') return addLine(sheet, line);
  const opening = speaker ? `${indentAt(sheet, line)}${speaker}:` : head;
  if (!before) return { ...insertAfter(sheet, line - 1, [`${opening} `]), line: line + 1, offset: 0 };
  if (kindAt(sheet, parentOf(sheet, line)) === 'choice') return addLine(sheet, line);
  const second = withWords(sheet.parser, { ...prose, head: opening }, after.trimStart());
  return chain(sheet, retype(sheet, line, before.trimEnd()), (rest) => ({
    ...insertAfter(rest, line, [second]),
    offset: 0,
  }));
}

/** An empty line at the end of an option leads to the next option, and one at the end of any other block leads out. */
function leaveBlock(sheet: Sheet, line: number): Outcome | undefined {
  const parent = parentOf(sheet, line);
  const kind = kindAt(sheet, parent);
  if (!parent || kind === 'scene' || blockEnd(sheet, parent) !== line) return undefined;
  const isNeeded = kind !== 'option' && neighbour(sheet, parent, 1) === line;
  if (isNeeded) return stepOut(sheet, parent);
  return chain(sheet, dropLines(sheet, { first: line, last: line }), (rest) => {
    if (kind !== 'option') return stepOut(rest, parent) ?? addLine(rest, parent);
    const next = neighbour(rest, blockEnd(rest, parent), 1);
    const isWaiting = kindAt(rest, next) === 'option' && proseAt(rest, next)?.words === '';
    return isWaiting ? rewrite(rest, next!, rest.text.line(next!).text) : addOption(rest, parent)!;
  });
}

/** What Backspace does at the start of a card: removes an empty one, or joins it to the prose above. */
export function joinUp(sheet: Sheet, line: number): Outcome | undefined {
  const { kind, words, source } = proseAt(sheet, line)!;
  const lines = cardsBetween(sheet, line);
  if (lines.last > line) return undefined;
  if (!words) return removeCards(sheet, lines);
  const above = neighbour(sheet, line, -1);
  const upper = proseAt(sheet, above);
  if (!above || !upper || indentAt(sheet, above) !== indentAt(sheet, line)) return undefined;
  if ((kind === 'comment') !== (upper.kind === 'comment')) return undefined;
  const gap = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}。、！？」\s]$|^$/u.test(upper.words) ? '' : ' ';
  const joined = `${upper.head} ${upper.source}${gap}${source}`;
  const written = readProseLine(sheet.parser, joined)
    ? joined
    : proseLine(sheet.parser, upper.head, upper.words + gap + words);
  return chain(sheet, dropLines(sheet, lines), (rest) => ({
    ...rewrite(rest, above, written),
    offset: upper.words.length + gap.length,
  }));
}

/** Cards in the place of an empty line, or else after the card. */
export function fillIn(sheet: Sheet, line: number, add: (sheet: Sheet, after: number) => Outcome): Outcome {
  if (proseAt(sheet, line)?.words !== '' || kindAt(sheet, line) === 'option') return add(sheet, line);
  const added = add(sheet, line);
  return chain(sheet, added, (rest) => {
    const empty = rest.text.lineAt(added.changes.mapPos(sheet.text.line(line).from, 1)).number;
    const isNeeded = added.line !== empty + 1 || indentAt(rest, added.line) !== indentAt(rest, empty);
    const isOnlyChild = parentOf(rest, empty) === empty - 1 && blockEnd(rest, empty - 1) === empty;
    if (isNeeded && isOnlyChild) return { ...rewrite(rest, empty, rest.text.line(empty).text), line: added.line };
    return { ...dropLines(rest, { first: empty, last: empty }), line: added.line - Number(added.line > empty) };
  });
}
