import { expect, test } from 'vitest';
import { scriptCsv } from './script.ts';

test.each(['=1+1', '+1', '-Wait', '@home', '\t=1', '＝1', 'a;=1', 'a;"=1'])(
  'no cell of a recording script is a formula, at commas or at semicolons: %j',
  (text) => {
    const csv = scriptCsv([{ id: '000123', scene: text, speaker: text, words: text, before: text, status: 'missing' }]);
    const cells = csv.split('\r\n')[1]!.split(/[,;]/);
    expect(cells[0]).toBe('"000123.wav"');
    expect(cells.filter((cell) => /^"*[=+\-@\t＝]/.test(cell))).toEqual([]);
  },
);
