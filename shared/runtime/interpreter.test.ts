import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileHeader, scenesOf } from '../story/compiler/compile-story.ts';
import { accessOf } from './access.ts';
import { Interpreter } from './interpreter.ts';
import { Playthrough } from './playthrough.ts';
import { emptyStage } from './stage.ts';
import { startState } from './state.ts';
import { read, storyOf } from './testing/scripts.ts';

const start = (story, state = startState('start', 0)) => new Interpreter(compileHeader(story), scenesOf(story), state);
const begin = (story, snapshot = { state: startState('start', 0), stage: emptyStage() }) =>
  new Playthrough(compileHeader(story), scenesOf(story), snapshot);

function nextEvent(interpreter) {
  let event;
  while (!(event = interpreter.step()));
  return event;
}

describe('values', () => {
  test.each([
    ['0.1 + 0.2', '0.3'],
    ['7 / 2', '3.5'],
    ['0 * -1', '0'],
    ['2 + 3 * 4 % 5', '4'],
    ['"a" + "b" == "ab"', 'true'],
    ['false and 1 / 0 > 0', 'false'],
    ['true or 1 / 0 > 0', 'true'],
    ['not true ? 1 / 0 : 2', '2'],
    ['min(3, 1) + max(3, 1) + floor(1.9) + round(1.5)', '7'],
    ['ceil(1.2) + truncate(-1.9) + abs(-3)', '4'],
    ['upper("straße ") + lower("É") + text(1 / 4) + text(true)', 'STRASSE é0.25true'],
    ['contains("swordfish", "word") and not contains("word", "W")', 'true'],
    ['visited(start) and visits(start) == 1', 'true'],
  ])('{%s} reads as %s', async (expression, text) => {
    expect(await read(storyOf([`> {${expression}}`, 'end']))).toEqual([text, 'END']);
  });

  test('a shown name follows what the reader typed, and a blank answer keeps the old one', async () => {
    const story = storyOf(['ask name "Name?"', 'me: Hi.', 'end'], 'var name = "Jo"', 'character me "Dr {name}"');
    expect((await read(story, [], { reply: ' Sam ' }))[0]).toBe('Dr Sam: Hi.');
    expect((await read(story))[0]).toBe('Dr Jo: Hi.');
  });

  test('only persistent variables reach the next playthrough', () => {
    const story = storyOf(['set a += 1', 'set b -= 1', '> {a} {b}', 'end'], 'var persistent a = 0', 'var b = 0');
    const first = start(story);
    nextEvent(first);
    const { spans } = nextEvent(start(story, startState('start', 0, first.persistent())));
    expect(spans.map(({ text }) => text).join('')).toBe('2 -1');
  });
});

describe('prose', () => {
  test.each([
    [['> One', '+ two', '+ , three'], ['One two, three']],
    [
      ['> un[join]', 'sound bell', '> tied', '> Next'],
      ['untied', 'Next'],
    ],
    [['> A [if false]big[/if] {""} dog,  [i] wet [/i][join]', '> {" "}through'], ['A dog,  wet through']],
    [['> Half [join]', '+ whole'], ['Half whole']],
    [['> Left open[join]'], ['Left open']],
    [['+ First'], ['First']],
    [['> [if false]Hidden[/if]', 'title [b]Act[/b][pause] [ruby=x]I[/ruby][br]Dawn'], ['Act I\nDawn']],
  ])('%j reads as %j', async (lines, told) => {
    expect(await read(storyOf([...lines, 'end']))).toEqual([...told, 'END']);
  });

  const looped = (line) => storyOf(['label top', line, 'if visits(.top) < 6', '  jump .top', 'end']);

  test('a sequence stays on its last variant and a cycle goes round, even beside a random number', async () => {
    const told = await read(looped('> [sequence]a|b[/sequence][cycle]x|y|z[/cycle]{random(1, 1)}'));
    expect(told.join(' ')).toBe('ax1 by1 bz1 bx1 by1 bz1 END');
  });

  test('a shuffle shows every variant before it repeats one', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const told = await read(looped('> [shuffle]a|b|c[/shuffle]'), [], { seed });
        expect([told.slice(0, 3).sort().join(''), told.slice(3, 6).sort().join('')]).toEqual(['abc', 'abc']);
      }),
      { seed: 1, numRuns: 20 },
    ));
});

describe('flow', () => {
  test('once options run out, and then else runs unasked', async () => {
    const choice = [
      'choice',
      '  > Well?',
      '  * {once} A',
      '  * {once if visits(start) > 1} B',
      '  * {else}',
      '    end done',
    ];
    expect(await read(storyOf([...choice, 'jump start']), [1, 1])).toEqual([
      'Well?',
      '? A',
      'Well?',
      '? B',
      'Well?',
      'END done',
    ]);
  });

  test('exactly one arm of a condition runs', async () => {
    const arms = ['if false', '  > a', 'elif true', '  > b', 'elif true', '  > c', 'else', '  > d', 'if true', '  > e'];
    expect(await read(storyOf([...arms, 'end']))).toEqual(['b', 'e', 'END']);
  });

  test('a jump into a branch plays its rest and goes on below', async () => {
    const nest = [
      'choice',
      '  * A',
      '    if false',
      '      label deep',
      '      > in',
      '    else',
      '      > no',
      '  * B',
      '    > no',
    ];
    expect(await read(storyOf(['jump .deep', ...nest, '> out', 'return']))).toEqual(['in', 'out', 'END']);
  });

  test('each call has its own parameters, which outlive a jump to a label', async () => {
    const count = [
      'scene count(n)',
      '  if n > 0',
      '    call count(n - 1)',
      '  jump .tell',
      '  label tell',
      '  > {n}',
      '  return',
    ];
    expect(await read(storyOf(['call count(2)', '> {n}', 'end'], ...count, 'var n = 9'))).toEqual([
      '0',
      '1',
      '2',
      '9',
      'END',
    ]);
  });
});

describe('faults', () => {
  test.each([
    ['no options', ['choice', '  * {if false} A', 'end'], '!no-options@2'],
    ['division by zero in a guard', ['choice', '  * A', '  * {if 1 % 0 == 1} B', 'end'], '!runtime-error@4'],
    ['running off the scene', ['> a', '> b'], '!runtime-error@3'],
    ['a broken line', ['> a', 'set = =', 'end'], '!runtime-error@3'],
    ['an unknown scene', ['jump nowhere'], '!runtime-error@2'],
    ['calls without end', ['call start', 'end'], '!runtime-error@2'],
    ['a silent loop', ['label top', 'jump .top'], '!endless-loop@3'],
    ['a loop of empty lines', ['> [if false]a[/if]', 'jump start'], '!endless-loop'],
    ['a loop of cues', ['music a', 'music b', 'jump start'], '!endless-loop'],
    ['a loop of lines', ['> a', 'jump start'], '!endless-loop'],
    ['a loop of joins', ['> a[join]', 'jump start'], '!runtime-error@2'],
    ['a string that doubles', ['set s += s', 'jump start'], '!runtime-error@2'],
    ['a backward range', ['> {random(2, 1)}', 'end'], '!runtime-error@2'],
  ])('%s is reported at its line', async (_, lines, fault) => {
    expect((await read(storyOf(lines, 'var s = "x"'))).at(-1)).toContain(fault);
  });
});

describe('requests', () => {
  test('the caller answers each random number, and none is asked for behind a false guard', () => {
    const story = storyOf(
      ['set n = false and random(0, 9) > 0 ? 0 : random(1, 6) * random(7, 8)', '> {n}'],
      'var n = 0',
    );
    const interpreter = start(story);
    expect(nextEvent(interpreter)).toMatchObject({ type: 'random', low: 1, high: 6 });
    interpreter.draw(5);
    expect(nextEvent(interpreter)).toMatchObject({ type: 'random', low: 7, high: 8 });
    interpreter.draw(8);
    expect(nextEvent(interpreter).spans).toEqual([{ text: '40' }]);
  });

  test('a scene is asked for only when play reaches it, and may come as JSON', () => {
    const story = storyOf(['> a', 'jump later'], 'scene later', '  end found');
    const loaded = new Map();
    const interpreter = new Interpreter(compileHeader(story), (name) => loaded.get(name), startState('start', 0));
    const events = Array.from({ length: 4 }, () => {
      const event = nextEvent(interpreter);
      if (event.type === 'scene') loaded.set(event.name, JSON.parse(JSON.stringify(scenesOf(story)(event.name))));
      return event.name ?? event.type;
    });
    expect(events).toEqual(['start', 'say', 'later', 'found']);
  });

  const dice = storyOf(
    ['set n += random(1, 9)', '> {n} [shuffle]a|b|c[/shuffle] [cycle]x|y[/cycle]', 'jump start'],
    'var n = 0',
  );

  test('a copy of the state plays on exactly as the original does', async () => {
    const beats = (playthrough, count) => Array.from({ length: count }, () => playthrough.next());
    await fc.assert(
      fc.property(fc.nat(), fc.nat(9), (seed, before) => {
        const snapshot = { state: startState('start', seed), stage: emptyStage() };
        const original = begin(dice, snapshot);
        beats(original, before);
        expect(beats(begin(dice, structuredClone(snapshot)), 8)).toEqual(beats(original, 8));
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('instructions tell what they read and write', () => {
    const [enter, set, say] = scenesOf(dice)('start').code;
    const access = (instruction) => accessOf(instruction, 'start', compileHeader(dice));
    expect([...access(enter).writes]).toEqual(['visits:start']);
    expect([...access(set).writes]).toEqual(['random', 'variable:n']);
    expect([...access(say).reads]).toEqual([
      'variable:n',
      `turn:start/${say.id}:0`,
      'random',
      `turn:start/${say.id}:1`,
    ]);
  });
});

test('a transition takes in the changes before it, and music that is playing plays on', () => {
  const lines = [
    'music Rain',
    'background pier',
    'show a sad at left',
    'show b with fade',
    'music rain',
    'a (glad): Oh.',
  ];
  const playthrough = begin(storyOf([...lines, 'background hut', 'show a', 'end'], 'character a "A" sprites ann'));
  expect(playthrough.next().type).toBe('cue');
  expect(playthrough.next()).toEqual({ type: 'transition', transition: { name: 'fade', seconds: 0.5 } });
  expect(playthrough.stage).toMatchObject({ background: 'pier', shown: ['ann', 'b'], music: 'rain' });
  expect(playthrough.next().type).toBe('line');
  playthrough.next();
  expect(playthrough.stage.shown).toEqual(['ann']);
  expect(playthrough.stage.sprites.get('ann')).toEqual({ pose: 'glad', x: 28 });
});
