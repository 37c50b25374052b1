import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText } from '../../runtime/spans.ts';
import { FILE, read, storyOf } from '../../runtime/testing/scripts.ts';
import { stageQueries } from './stage-queries.ts';

/** The stage at the line that ends in "@". */
function still(lines: string[], ...rest: string[]) {
  const line = [...lines, ...rest].findIndex((text) => text.endsWith('@')) + 2;
  const clean = (texts) => texts.map((text) => text.replace(/@$/, ''));
  const { stage, beat } = stageQueries.stageAt(storyOf(clean(lines), ...clean(rest)), { file: FILE, line });
  return { ...stage, beat, text: beat?.spans && plainText(beat.spans) };
}

test('pictures, music and variables are carried from earlier scenes and from calls on the way', () => {
  const rest = ['scene dress', '  show ann', '  return', 'scene later', '  > {n} gulls@', '  end', 'var n = 0'];
  expect(still(['background pier', 'music tide', 'set n = 3', 'call dress', 'jump later'], ...rest)).toMatchObject({
    background: 'pier',
    music: 'tide',
    shown: ['ann'],
    text: '3 gulls',
  });
});

test('only the enclosing branches count, and other conditions go as they fall', () => {
  const weather = ['if false', '  music sun', 'else', '  sound a', '  music rain'];
  const choice = ['choice', '  * A', '    show a', '  * B', '    show b', '    if false', '      > Here@', 'end'];
  expect(still([...weather, ...choice])).toMatchObject({ music: 'rain', shown: ['b'], text: 'Here' });
});

test('an option shows its whole choice, guards aside', () => {
  const { beat } = still(['choice', '  > Well?', '  * A', '    > a', '  * {if false} B@', 'end']);
  expect([beat.prompt, ...beat.options].map(({ spans }) => plainText(spans))).toEqual(['Well?', 'A', 'B']);
});

test('a continuation shows with what it continues', () => {
  expect(still(['> One', '+ two@', '+ three', 'end']).text).toBe('One two');
});

test('a picture shows even if the next line replaces it', () => {
  expect(still(['background a@', 'background b', '> Hi', 'end'])).toMatchObject({ background: 'a', beat: undefined });
});

test('a broken line spoils neither the lines below it nor other scenes', async () => {
  expect(still(['background a', 'show at at at', '> Fine@', 'end'])).toMatchObject({ background: 'a', text: 'Fine' });
  expect(await read(storyOf(['> Fine', 'end'], 'scene other', '  set = ='))).toEqual(['Fine', 'END']);
});

test('a scene that nothing leads to still shows', () => {
  expect(still(['end'], 'scene lone(who)', '  show a', '  > Hi {who}@')).toMatchObject({
    shown: ['a'],
    text: 'Hi who',
  });
});

test('an edit to an earlier scene or to a variable reaches a stage that was already worked out', () => {
  const story = storyOf([]);
  const stills = [
    ['tide', 1],
    ['tide', 1],
    ['storm', 1],
    ['storm', 2],
  ].map(([music, n]) => {
    const text = `var n = ${n}\nscene start\n  music ${music}\n  jump later\nscene later\n  set n += 10\n  > {n}\n`;
    story.update({ chapters: [{ file: FILE, text }] });
    const { stage, beat } = stageQueries.stageAt(story, { file: FILE, line: 7 });
    return `${stage.music} ${plainText(beat.spans)}`;
  });
  expect(stills).toEqual(['tide 11', 'tide 11', 'storm 11', 'storm 12']);
});

test('a mark on a stage direction or an option survives the loss of lines above it', () => {
  const rest = ['show a', 'choice', '  * A', '    > a', 'end'];
  for (const line of [4, 6]) {
    const { mark } = stageQueries.opening(storyOf(['> One', '> Two', ...rest]), { file: FILE, line });
    expect(stageQueries.opening(storyOf(rest), mark).mark.line).toBe(2);
  }
});

test('a mark finds its line again after lines are added above it', () => {
  const { mark } = stageQueries.opening(storyOf(['> One', '> Two', 'end']), { file: FILE, line: 3 });
  expect(stageQueries.opening(storyOf(['> New', '> One', '> Two', 'end']), mark).mark.line).toBe(3);
});

test('any line of any script, however tangled, has a stage', async () => {
  const statements = [
    '> a',
    '+ b',
    '> c[join]',
    'choice',
    '* x',
    '* {once} y',
    '* {else}',
    'if true',
    'if false',
    'else',
  ];
  const flow = ['label l', 'jump .l', 'call .l', 'call two', 'jump two', 'jump start.l', 'return', 'show a', '???'];
  const line = fc.tuple(fc.nat(2), fc.constantFrom(...statements, ...flow));
  const lines = fc.array(
    line.map(([depth, text]) => '  '.repeat(depth) + text),
    { maxLength: 12 },
  );
  await fc.assert(
    fc.property(lines, lines, fc.integer({ min: 1, max: 26 }), (first, second, line) => {
      const story = storyOf(first, 'scene two', ...second.map((text) => `  ${text}`));
      expect(stageQueries.stageAt(story, { file: FILE, line }).beat?.type).not.toBe('scene');
    }),
    { seed: 1, numRuns: 300 },
  );
});
