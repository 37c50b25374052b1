import { Text } from '@codemirror/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffLines } from '../../shared/project/diff-lines.ts';
import type { Hunk } from '../../shared/project/hunks.ts';
import { loadParser } from '../language/load-parser.ts';
import { tallyOf } from './tally.ts';

const LINES = ['scene a', 'scene b', 'scene c', 'scene', '  > One.', '  > Two.', '  end', '', 'character x "X"'];

test('counting only the scenes that a change touches gives the same net as counting the whole chapter', async () => {
  const parser = await loadParser();
  const chapter = fc.array(fc.constantFrom(...LINES), { minLength: 1, maxLength: 20, size: 'max' });
  const property = fc.property(chapter, chapter, (before, after) => {
    const net = (hunks: Hunk[]) => {
      const texts = { before: Text.of(before), after: Text.of(after) };
      const { bodies, ...counts } = tallyOf([{ file: 'f', kind: 'chapter', action: 'edit', hunks, ...texts }], parser);
      const lines = bodies.flatMap(({ name, lines }) => [...lines].map((entry) => [name, ...entry].join()));
      return { ...counts, lines: lines.sort() };
    };
    expect(net(diffLines(before, after))).toEqual(net([{ line: 0, removed: before, added: after }]));
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
