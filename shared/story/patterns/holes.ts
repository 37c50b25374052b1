import type { Span } from '../nodes.ts';

/** One use of a metavariable. Its span is in the line as typed. */
export interface Hole extends Span {
  /** Empty for `$$$` and `$_`. */
  name: string;
  isRun: boolean;
  /** What the grammar is given in its place. */
  standIn: string;
  /** It stands between quotes that the pattern spells out. */
  inQuotes: boolean;
  /** How tightly an expression must bind to stand here without brackets. */
  needs: number;
}

const METAVARIABLE = /\\.|\$\$\$([\p{L}_][\p{L}\p{N}_]*)?|\$([\p{L}_][\p{L}\p{N}_]*)/gu;
const FIRST_NUMBER = 7_531_864_200_000;
/** Of small letters alone, so that it passes for a name, a word and a color. */
export const STAND_IN = /zqhole([a-j]+)qz/;

/** Where the grammar takes no name: what stands before the metavariable, and what it takes there instead. */
const SLOTS: [before: RegExp, standIn: (word: string, number: number) => string][] = [
  [/^(?:wait|(?:music|ambience) .* fade|(?:show|hide|background) .* with \S+) $|^var [^"]*=[^"]*$/, (_, n) => `${n}`],
  [/^show .* at $/, (_, number) => `${number}%`],
  [/^(?:show|hide|background) .* with $/, () => 'fade'],
  [/^effect $/, () => 'shake'],
  [/^(?:ask|end|character) [^\s:]+ $|^character .* color $/, (word) => `"${word}"`],
];

/** Swaps metavariables for words that the grammar accepts, and knows them again in the nodes that come back. */
export class Holes {
  readonly all: Hole[] = [];

  fill(line: string): { filled: string; holes: Hole[] } {
    const first = this.all.length;
    const filled = line.replace(
      METAVARIABLE,
      (text, run: string | undefined, one: string | undefined, from: number) => {
        if (text[0] === '\\') return text;
        const word = `zqhole${String(this.all.length).replace(/\d/g, (digit) => 'abcdefghij'[Number(digit)]!)}qz`;
        const before = line.slice(0, from).trimStart().replace(/\s+/g, ' ');
        const slot = SLOTS.find(([pattern]) => pattern.test(before));
        const standIn = slot?.[1](word, FIRST_NUMBER + this.all.length) ?? word;
        const name = one === '_' ? '' : (one ?? run ?? '');
        const inQuotes = before.endsWith('"');
        this.all.push({ name, isRun: !one, standIn, inQuotes, needs: 0, from, to: from + text.length });
        return standIn;
      },
    );
    return { filled, holes: this.all.slice(first) };
  }

  /** The hole whose stand-in is the whole of a value. */
  of(value: unknown): Hole | undefined {
    if (typeof value === 'number') return this.all[value - FIRST_NUMBER];
    const found = typeof value === 'string' ? STAND_IN.exec(value) : null;
    if (!found || found[0] !== value) return undefined;
    return this.all[Number(found[1]!.replace(/./g, (letter) => String(letter.charCodeAt(0) - 97)))];
  }
}
