import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitLines } from '../project/hunks.ts';
import { findText } from './find-text.ts';
import { opensScene } from './lines.ts';
import { SAMPLE, SAMPLE_OPTIONS } from './testing/sample.ts';
import { FILE, parser, storyOf } from './testing/stories.ts';

const LINES = splitLines(SAMPLE);
const sample = (text = SAMPLE) => storyOf(text, SAMPLE_OPTIONS);

test('a story with every kind of line has no diagnostics, however it was saved', () => {
  const untidy = `\uFEFF${SAMPLE.replace(/^ +/gm, (spaces) => '\t'.repeat(spaces.length / 2)).replaceAll('\n', ' \t\r\n   // note\r\n \r\n')}`;
  expect(sample().diagnostics()).toEqual([]);
  expect(sample(untidy).diagnostics()).toEqual([]);
  expect(sample(untidy).outline().words).toBe(sample().outline().words);
});

test('a half-typed line spoils only itself, wherever it is typed', async () => {
  const halves = LINES.flatMap((line) => Array.from(line.trimEnd(), (_, end) => line.slice(0, end + 1).trimStart()));
  const broken = halves.filter((half) => !opensScene(half) && parser.parseLine(half).kind === 'broken');
  const property = fc.property(
    fc.nat(LINES.length - 1),
    fc.constantFrom(...broken),
    fc.boolean(),
    (at, half, below) => {
      const indent = /^ */.exec(LINES[below ? at : Math.max(0, at - 1)])[0];
      const errors = sample(LINES.toSpliced(at, 0, `${indent}${half}\n`).join('')).diagnostics();
      expect(errors.filter(({ severity }) => severity === 'error')).toMatchObject([{ code: 'syntax', line: at + 1 }]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});

test('a line that is broken by an edit spoils only itself', () => {
  LINES.forEach((line, at) => {
    if (!/^\s*(?!chapter)[\w*>+]/.test(line)) return;
    const diagnostics = sample(LINES.with(at, `${line.trimEnd()} {\n`).join('')).diagnostics();
    expect(
      diagnostics.filter(({ severity }) => severity === 'error'),
      line,
    ).toMatchObject([{ code: 'syntax', line: at + 1 }]);
    expect(
      diagnostics.filter(({ file }) => file === FILE),
      line,
    ).toHaveLength(1);
  });
});

test.each([
  ['character ines', 'charcter ines'],
  ['var oil', 'vr oil'],
  ['label landing', 'Label landing'],
])('a slip in "%s" still declares the name', (right, wrong) => {
  expect(sample(SAMPLE.replace(right, wrong)).diagnostics()).toMatchObject([{ code: 'syntax' }]);
});

test('after any edits, the story is what it would be if read afresh', async () => {
  const extra = [
    'var oil = "x"',
    'scene lamp',
    'scene lamp(',
    'scene attic',
    '  jump attic',
    '  call attic',
    '  jump stairs.landing',
    '  > Twin. ^abc123',
    'character ines "I" sprites old_man',
    '  return',
    '  end',
    '  label landing',
    '  > {oill}',
    'var oils = 1',
  ];
  const edit = fc.record({
    file: fc.constantFrom(FILE, 'chapters/two.story'),
    at: fc.nat(60),
    count: fc.oneof(fc.nat(2), fc.nat(30)),
    added: fc.array(
      fc.oneof(fc.constantFrom(...LINES.slice(0, -1)), fc.constantFrom(...extra.map((line) => `${line}\n`))),
      { maxLength: 4 },
    ),
    how: fc.constantFrom('hunks', 'hunks', 'hunks', 'text', 'unasked', 'removed'),
  });
  const property = fc.property(fc.array(edit, { minLength: 5, maxLength: 15 }), (edits) => {
    const story = sample();
    const texts = { [FILE]: SAMPLE };
    for (const { file, at, count, added, how } of edits) {
      const isNew = !(file in texts);
      const lines = splitLines(texts[file] ?? '');
      const line = at % lines.length;
      const removed = lines.slice(0, -1).slice(line, line + count);
      texts[file] = lines.toSpliced(line, removed.length, ...added).join('');
      if (how === 'removed' && file !== FILE) delete texts[file];
      const change = !(file in texts)
        ? { removed: true }
        : how === 'text' || isNew
          ? { text: texts[file] }
          : { hunks: [{ line, removed, added }] };
      story.update({ chapters: [{ file, ...change }] });
      if (how === 'unasked') continue;
      const fresh = sample({});
      fresh.update({ chapters: Object.entries(texts).map(([name, text]) => ({ file: name, text })) });
      expect(story.diagnostics(file)).toEqual(fresh.diagnostics(file));
      expect(story.diagnostics()).toEqual(fresh.diagnostics());
      expect(story.outline()).toEqual(fresh.outline());
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('an edit keeps the other scenes, and the other lines of its own', () => {
  const story = sample();
  const [stairs, lamp] = story.scenes();
  const { line } = lamp;
  story.update({ chapters: [{ file: FILE, hunks: [{ line: 10, removed: [], added: ['  > New.\n'] }] }] });
  expect(story.scene('lamp')).toBe(lamp);
  expect(lamp.line).toBe(line + 1);
  expect(story.scene('stairs').body[8].prose).toBe(stairs.body[7].prose);
});

test('the outline lists chapters, scenes, characters and variables', () => {
  expect(sample().outline()).toMatchObject({
    chapters: [
      {
        title: 'The Lighthouse',
        scenes: [
          { name: 'stairs', line: 10, lastLine: 37, synopsis: 'Ines climbs the stairs.', words: 16, leadsTo: ['lamp'] },
          { name: 'lamp', synopsis: '', words: 5 },
        ],
      },
    ],
    characters: [
      { name: 'ines', color: '#3a7bd5', line: 3 },
      { shownName: "{name}'s uncle", sprites: 'old_man' },
    ],
    variables: [{ name: 'oil', type: 'number', value: '2' }, { value: '"child"' }, { persistent: true }],
  });
});

test('text is found as it is shown, in any case and with any accents', () => {
  const story = storyOf('scene a\n  > Cafe\u0301 (1). ^abc123\n  > CAFÉ (1).');
  expect(findText(story, { text: 'café (', limit: 1 })).toMatchObject({
    total: 2,
    matches: [{ line: 2, from: 4, scene: 'a' }],
  });
  expect(findText(story, { text: 'abc123' }).total).toBe(0);
});

test('a chapter that is read between edits, and not checked, is checked as it is at last', () => {
  const story = storyOf('scene a\n  jump b\nscene b\n  end', { start: 'a' });
  expect(story.diagnostics()).toEqual([]);
  for (const name of ['c', 'd']) {
    story.update({ chapters: [{ file: FILE, text: `scene a\n  jump b\nscene ${name}\n  end` }] });
    expect(story.scenes().at(-1).name).toBe(name);
  }
  expect(story.diagnostics().map(({ code }) => code)).toEqual(['unknown-scene', 'unreachable-scene']);
  expect(story.scene('c')).toBeUndefined();
});

test('after assets come and go, the story is what it would be if read afresh', async () => {
  const shelves = fc.array(fc.subarray([...SAMPLE_OPTIONS.assets, 'sounds/bel.wav']), { minLength: 1, maxLength: 4 });
  const property = fc.property(shelves, (lists) => {
    const story = sample();
    story.diagnostics();
    for (const assets of lists) {
      const fresh = storyOf(SAMPLE, { ...SAMPLE_OPTIONS, assets });
      story.update({ assets: fresh.assets });
      expect(story.diagnostics()).toEqual(fresh.diagnostics());
    }
  });
  await fc.assert(property, { seed: 1 });
});
