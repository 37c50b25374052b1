import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_LINE_LENGTH } from './lines.ts';
import { readLine } from './syntax/read-line.ts';
import { SAMPLE } from './testing/sample.ts';
import { parser } from './testing/stories.ts';

const text = (words) => ({ kind: 'text', text: words });

test.each([
  ['if: Hello', { kind: 'dialogue', speaker: { text: 'if' } }],
  ['mira ("happy (1)"): Hi', { kind: 'dialogue', pose: { text: 'happy (1)' } }],
  ['title (sad) : Hello', { kind: 'dialogue', speaker: { text: 'title' }, pose: { text: 'sad' } }],
  ['title Part two: Dawn', { kind: 'title', prose: [text('Part two: Dawn')] }],
  ['علی\u200cرضا: سلام', { speaker: { text: 'علی\u200cرضا' }, prose: [text('سلام')] }],
  ['सीता: नमस्ते', { speaker: { text: 'सीता' } }],
  ['Zoe\u0308: 😀 {x}', { speaker: { text: 'Zoë' }, prose: [text('😀 '), { from: 9, to: 12 }] }],
  ['> See http://a.b // really', { prose: [text('See http://a.b // really')] }],
  ['> \\{a\\} \\[b] \\\\ \\^abc123', { prose: [text('{a} [b] \\ ^abc123')] }],
  ['> \\ a\\  ', { prose: [text(' a ')] }],
  ['> a ^abc123 ^def456', { prose: [text('a ^abc123')] }],
  ['* {once if a} b', { once: true, condition: { name: 'a' }, prose: [text('b')] }],
  ['* {iffy} b', { condition: undefined, prose: [{ kind: 'interpolation' }, text(' b')] }],
  ['* {once + 1}', { once: false, prose: [{ kind: 'interpolation' }] }],
  ['* {else}', { fallback: true }],
  ['> [ruby=かん]漢[/ruby][br][join]', { prose: [{ style: 'ruby', value: 'かん' }, { kind: 'br' }, { kind: 'join' }] }],
  [
    '> [shuffle]a||[b]b|c[/b][/shuffle]|',
    { prose: [{ alternatives: [[text('a')], [], [{ parts: [text('b|c')] }]] }, text('|')] },
  ],
  ['if not a == 1 or b', { condition: { operator: 'or', left: { operator: 'not', operand: { operator: '==' } } } }],
  ['set visits -= 1 - 2 - 3 * 4 // why', { value: { left: { operator: '-' }, right: { operator: '*' } } }],
  ['var persistent = 1', { name: { text: 'persistent' }, persistent: false }],
  ['scene a(b, c) ^abc123 // note', { parameters: [{ text: 'b' }, { text: 'c' }] }],
  [
    'show "old man" 02 at 30% with wipe .5',
    { name: { text: 'old man' }, pose: { text: '02' }, position: 30, transition: { seconds: 0.5 } },
  ],
  ['chapter The [Long] Road // draft', { title: 'The [Long] Road' }],
  ['show a attic', { pose: { text: 'attic' } }],
  ['music stop fade 2', { asset: undefined, fade: 2 }],
  ['music stop-time', { asset: { text: 'stop-time' } }],
  ['background "#000"', { color: '#000' }],
  ['\uFEFFend "Fin"  \r\n', { kind: 'end', title: 'Fin', from: 0, to: 9 }],
])('%s is understood', (line, expected) => {
  expect(parser.parseLine(line)).toMatchObject(expected);
});

test.each([
  ['jupm a', 'Did you mean "jump"?'],
  ['Just some words.', '"> text" for narration'],
  ['scene old mill', 'a name of one word'],
  ['if a = 1', 'write =='],
  ['var a = “x”', 'straight quotes'],
  ['var a = b', 'starts as a number'],
  ['ask a "Who', 'not closed'],
  ['a: {b', '{ is not closed'],
  ['a: [i]b', '[i] is not closed'],
  ['a: b[/i]', 'closes nothing'],
  ['a: [sic]', 'is not markup'],
  ['a: b[join] c', 'only close a line'],
  ['a: b\\', 'escapes nothing'],
  ['* {once}', 'needs its text'],
  ['hide a with disolve', 'Did you mean "dissolve"?'],
  ['character a "A" color "url(x)"', 'not a color'],
  ['if visited("a")', 'without quotes'],
])('%s is explained', (line, part) => {
  expect(parser.parseLine(line)).toMatchObject({ kind: 'broken', message: expect.stringContaining(part) });
});

test('a line past the limits is refused', () => {
  expect(parser.parseLine(`> ${'a'.repeat(MAX_LINE_LENGTH)}`).message).toContain('longer than');
  expect(parser.parseLine(`if ${'('.repeat(5000)}a${')'.repeat(5000)}`).message).toContain('nests more than');
});

const pieces = [
  ...Array.from('>*+:()[]{}|\\"/^ \ta1é😀\0\u00a0\u2028'),
  'if ',
  'else',
  'a: ',
  '> ',
  '[b]',
  '[/b]',
  'title ',
  'show ',
  '//',
  'scene',
];
const lines = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(''));

test('any line parses to something, and is highlighted in order', async () => {
  const property = fc.property(lines, (line) => {
    expect(parser.parseLine(line).to).toBeLessThanOrEqual(line.length);
    const columns = parser.highlight(line).flatMap(({ from, to }) => [from, to]);
    expect(columns).toEqual(columns.toSorted((a, b) => a - b));
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('plain prose means the same as prose that the grammar reads in full', async () => {
  const property = fc.property(
    fc.constantFrom('> ', '  * ', '+ ', 'a: ', 'if (b): ', '//a: ', '>a: '),
    lines,
    (opening, words) => {
      const [plain, escaped] = ['z', '\\z'].map((last) => parser.parseLine(opening + words + last));
      fc.pre(!words.includes('\\') && 'prose' in plain);
      const withoutEnds = (node) => JSON.stringify(node, (key, value) => (key === 'to' ? undefined : value));
      expect(withoutEnds(plain)).toBe(withoutEnds(escaped));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a line means the same through its stand-in as when the grammar reads it in full', async () => {
  const slips = fc.constantFrom(...pieces, '=', '.', '12', 'at', 'word', '{"}"}', '[ruby=a}b]c[/ruby]', '\\word');
  const spoilt = fc
    .tuple(fc.constantFrom(...SAMPLE.split('\n')), fc.nat(60), slips)
    .map(([line, at, slip]) => `${line.slice(0, at)}${slip}${line.slice(at)}`.trimEnd());
  const property = fc.property(spoilt, (line) => {
    const parsed = parser.parseLine(line);
    fc.pre(parsed.kind !== 'broken' && parsed.kind !== 'blank' && !line.includes('\0'));
    expect(parsed).toEqual(readLine(parser.syntaxOf(line), line));
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('highlighting names the parts of a line, and leaves its words plain', () => {
  const parts = (line) => parser.highlight(line).map(({ type, from, to }) => `${type} ${line.slice(from, to)}`);
  expect(parts('  a (b): Hi [i]{c}[/i]').join(', ')).toBe(
    'speaker a, punctuation (, pose b, punctuation ), punctuation :, markup [i], punctuation {, variable c, punctuation }, markup [/i]',
  );
  expect(parts('jump a // b')).toEqual(['keyword jump', 'scene a', 'comment // b']);
  for (const line of SAMPLE.split('\n').filter(Boolean)) expect(parts(line)).not.toEqual([]);
});
