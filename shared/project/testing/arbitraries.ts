import { ChangeSet } from '@codemirror/state';
import * as fc from 'fast-check';

const PIECES = [
  '\n',
  '\n',
  '  ',
  'a',
  'mira: ',
  '> ',
  'Hello',
  '😀',
  'سلام',
  '// ',
  ' ^abc123',
  '\\',
  'scene s',
  '\uFEFF',
];

/** A few replacements at places given as fractions, so that they fit a text of any length. */
export const keystrokes = fc.array(
  fc.record({
    at: fc.nat(1000),
    remove: fc.oneof(fc.constant(0), fc.nat(3), fc.nat(40)),
    insert: fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => pieces.join('')),
  }),
  { minLength: 1, maxLength: 3 },
);

export function changesIn(text: { toString(): string }, edits: { at: number; remove: number; insert: string }[]) {
  const string = text.toString();
  const whole = (at: number) => (/[\uDC00-\uDFFF]/.test(string[at] ?? '') ? at + 1 : Math.min(at, string.length));
  const specs = edits.map(({ at, remove, insert }) => {
    const from = whole(Math.round((at / 1000) * string.length));
    return { from, to: whole(from + remove), insert };
  });
  return ChangeSet.of(specs, string.length);
}

export const fewLines = fc.array(fc.constantFrom('', 'a', 'b', 'c', 'ab', '😀', '😁'), { minLength: 1, maxLength: 9 });
