import { expect, test } from 'vitest';
import { FILE, storyOf } from '../testing/stories.ts';
import { searchQueries } from './search.ts';

function replaced(script, text, replacement, options = {}) {
  const search = { text, replacement, matchCase: false, wholeWord: false, storyTextOnly: true, ...options };
  const lines = script.split('\n');
  for (const { edit } of searchQueries.search(storyOf({ [FILE]: script }), search, [], 100).matches.toReversed()) {
    const line = lines[edit.line - 1];
    lines[edit.line - 1] = line.slice(0, edit.from) + edit.insert + line.slice(edit.to);
  }
  return lines.join('\n');
}
const said = (prose) => `scene a\n  > ${prose}\n  end`;

test('story text leaves out speakers, keywords, markup and expressions', () => {
  expect(replaced('character mira "Mira"\nscene a\n  mira: [i]Mira[/i], {mira}', 'mira', 'Jo "J"')).toBe(
    'character mira "Jo \\"J\\""\nscene a\n  mira: [i]Jo "J"[/i], {mira}',
  );
  expect(replaced(said('The end.'), 'end', 'start')).toBe(said('The start.'));
  expect(replaced(said('The end.'), 'end', 'return', { storyTextOnly: false })).toMatch(/return\.\n {2}return$/);
});

test('a replacement is plain text, and escapes are matched as they read', () => {
  expect(replaced(said('a \\{b\\} c'), '{b} c', '$& [i]')).toBe(said('a $& \\[i\\]'));
  expect(replaced(said('[cycle]x|z[/cycle]'), 'x', 'p|q')).toBe(said('[cycle]p\\|q|z[/cycle]'));
});

test('accents match composed or not, and a bare letter matches neither', () => {
  const both = said('été e\u0301te\u0301 e\u0301té');
  expect(replaced(both, 'ÉTÉ', 'x')).toBe(said('x x x'));
  expect(replaced(both, 'e', 'x')).toBe(both);
});

test('case and whole words count when asked for, and ids never match', () => {
  expect(replaced(said('Sea sea seal ésea'), 'sea', 'x', { matchCase: true, wholeWord: true })).toBe(
    said('Sea x seal ésea'),
  );
  for (const storyTextOnly of [true, false]) {
    expect(replaced(said('abc ^abc123'), 'abc', 'x', { storyTextOnly })).toBe(said('x ^abc123'));
  }
});
