import { Text } from '@codemirror/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { editsOf } from '../../shared/project/text-edit.ts';
import { asReplacements } from './as-replacements.ts';
import { changesFor } from './replacements.ts';

const anyLines = fc.array(fc.constantFrom('', '  ', '  end', 'scene a', '  > a a'), { minLength: 1, maxLength: 8 });
const anyEdits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.constantFrom('', 'x', 'y\n')), { maxLength: 3 });

test('edit_script makes of the replacements just what the edits would', () =>
  fc.assert(
    fc.property(anyLines, anyEdits, (lines, picks) => {
      const text = Text.of(lines);
      fc.pre(text.toString().trim() !== '');
      const edits = picks.map(([row, one, other, insert]) => {
        const { number, length } = text.line(1 + (row % text.lines));
        const [from, to] = [one % (length + 1), other % (length + 1)].sort((a, b) => a - b);
        return { file: 'a', line: number, from, to, insert };
      });
      const wanted = editsOf(edits, () => text)[0]?.changes.apply(text) ?? text;
      const replacements = asReplacements(edits, () => text);
      expect(changesFor('a', text, replacements).apply(text).toString()).toBe(wanted.toString());
    }),
    { seed: 5, numRuns: 500 },
  ));
