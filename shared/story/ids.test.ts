import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitLines } from '../project/hunks.ts';
import { derivedIds, randomId, splitId, stampIds, takesId, withId } from './ids.ts';
import { SAMPLE } from './testing/sample.ts';
import { parser, storyOf } from './testing/stories.ts';

const idsOf = (text) =>
  storyOf(text)
    .sections()
    .flatMap(({ all }) => all.map(({ id }) => id).filter(Boolean));

test('an id comes off a line as it went on', async () => {
  const shown = fc
    .array(fc.constantFrom('a', ' ', '\\', '^', ' ^abc123', 'call a', ' // b'))
    .map((parts) => parts.join(''));
  const id = randomId();
  await fc.assert(
    fc.property(shown, (line) => {
      expect(splitId(withId(line, id))).toEqual({ shown: line, id });
    }),
    { seed: 1 },
  );
});

test('an id may stand before a comment, but not in the middle of prose', () => {
  expect(splitId('var a = "//" ^abc123 // b')).toEqual({ shown: 'var a = "//" // b', id: 'abc123' });
  expect(splitId('call: me ^abc123 // b').id).toBeUndefined();
  expect(splitId('> 2^abc123').id).toBeUndefined();
});

test('derived ids never change, since saves hang on them', () => {
  expect(idsOf('scene a\n  > Hello.\n  > Hello.\n  end')).toMatchInlineSnapshot(`
    [
      "va8bdx",
      "s6yrjk",
      "03cja9",
    ]
  `);
});

test('a derived id depends on the scene and the text alone', () => {
  const [, id] = idsOf('scene a\n  > Café.');
  expect(idsOf('\uFEFFscene a\r\n\t> New.\r\n\tif true\r\n\t\t> Cafe\u0301.  \r\n')).toContain(id);
  expect(idsOf('scene b\n  > Café.')).not.toContain(id);
});

test('stamping writes the ids that the model derives, and nothing else', () => {
  const text = `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`;
  const stamped = stampIds(parser, text);
  expect(idsOf(stamped)).toEqual(idsOf(text));
  expect(stamped.replaceAll(/ \^\w{6}/g, '')).toBe(text);
  expect(stampIds(parser, stamped)).toBe(stamped);
  const lines = splitLines(text);
  const derived = derivedIds(parser, lines, [...lines.keys()]);
  expect(derived.map(Boolean)).toEqual(lines.map((line) => takesId(parser.parseLine(line))));
});

test('stamping keeps ids apart across chapters', () => {
  const taken = new Set();
  const [first, second] = [1, 2].map(() => stampIds(parser, 'var a = 1', taken));
  expect(first).not.toBe(second);
});
