import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../shared/refusal.ts';
import { plainText } from '../../../shared/runtime/spans.ts';
import { Session } from './session.ts';
import { edit, nextStop, readOn, screen, setupOf, shownLines, stamped, unstamped } from './testing/editions.ts';
import { EDITS, stories } from './testing/random-stories.ts';

const FILE = 'chapters/0.story';
const routes = fc.array(fc.nat(), { maxLength: 30, size: 'max' });
const isNew = (spans) => plainText(spans).startsWith('fresh');
const comparable = (words) => words.replaceAll('wrod', 'word').replace(/fresh\d+ \/ /g, '');

function answer(session, beat, pick) {
  const old = beat.options?.filter(({ spans }) => !isNew(spans));
  if (beat.type === 'choice') session.answer(beat, beat.options.indexOf(old[pick % old.length]));
  if (beat.type === 'ask') session.answer(beat, `n${pick}`);
}

/** Stops at the last step of the route, or before the story ends. */
async function follow(story, route) {
  const session = await Session.start(setupOf(story), route[0] ?? 0);
  let beat = await nextStop(session);
  for (const pick of route) {
    if (beat.type === 'end') break;
    answer(session, beat, pick);
    beat = await nextStop(session);
  }
  expect(beat.type).not.toBe('fault');
  if (beat.type === 'end') fc.pre(session.rollBack());
  return { session, beat: beat.type === 'end' ? await nextStop(session) : beat };
}

/** All of play, with ids in place of names and positions. */
function playOf({ playthrough, edition, header, stage }) {
  const { frames, variables, visits, used, turns, decks, seed } = playthrough.interpreter.state;
  const unscened = (map) => new Map([...map].map(([key, value]) => [key.split('/')[1], value]));
  return {
    calls: frames.slice(0, -1).map(({ scene, at }) => edition.scenes(scene).code[at].id),
    variables: new Map(
      [...variables].map(([name, value]) => [header.variables.find((each) => each.name === name).id, value]),
    ),
    visits: new Map([...visits].map(([place, count]) => [edition.placeIds.get(place), count])),
    used: new Set([...used].map((key) => key.split('/').at(-1))),
    sequences: [unscened(turns), unscened(decks)],
    seed,
    stage: [
      stage.background,
      stage.music,
      stage.shown.map((name) => [name === header.characters[0].sprites, stage.sprites.get(name)]),
    ],
  };
}

async function future(session, beat, route) {
  const words: string[] = [];
  for (const pick of route) {
    if (beat.type === 'end') break;
    answer(session, beat, pick);
    do beat = await nextStop(session);
    while (beat.type === 'line' && isNew(beat.spans));
    words.push(comparable(beat.type === 'line' ? plainText(beat.spans).trim() : screen(session, beat)));
  }
  return words;
}

test('after any inserts, moves, renames, typo fixes and new variables a save resumes exactly where it was', async () => {
  const edits = fc.array(fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat()), { maxLength: 12, size: 'max' });
  const property = fc.asyncProperty(stories, routes, edits, routes, async (texts, route, changes, rest) => {
    const story = stamped(...texts);
    const { session, beat } = await follow(story, route);
    const save = JSON.stringify(session.save());
    for (const [at, [kind, pick]] of changes.entries()) EDITS[kind](story, pick, `fresh${at}`);

    const resumed = await Session.resume(setupOf(story), save);
    const again = await nextStop(resumed);
    expect(resumed.movedBack).toBe(false);
    expect([again.type, again.id]).toEqual([beat.type, beat.id]);
    expect(comparable(screen(resumed, again))).toBe(comparable(screen(session, beat)));
    expect(playOf(resumed)).toEqual(playOf(session));
    if (changes.length === 0) expect(resumed.save()!.moments).toEqual(JSON.parse(save).moments);
    if (changes.some(([kind]) => kind === 'moveLines')) return;
    expect(await future(resumed, again, rest)).toEqual(await future(session, beat, rest));
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});

test('rolling back shows each earlier screen again, draws and all', async () => {
  const property = fc.asyncProperty(stories, routes, async (texts, route) => {
    const session = await Session.start(setupOf(unstamped(...texts)), 3);
    const screens: string[] = [];
    for (const [at, pick] of route.entries()) {
      const beat = await nextStop(session);
      if (beat.type === 'end') break;
      screens.push(screen(session, beat));
      if (at === route.length - 1) screens.pop();
      else answer(session, beat, pick);
    }
    while (session.rollBack()) expect(screen(session, await nextStop(session))).toBe(screens.pop());
    expect(screens).toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
});

async function saveOf(story, ...answers) {
  const session = await Session.start(setupOf(story), 1);
  await readOn(session, ...answers);
  return session.save()!;
}

async function resume(story, save, ...answers) {
  const session = await Session.resume(setupOf(story), save);
  return [session.movedBack, ...(await readOn(session, ...answers))];
}

const COUNTING =
  'var n = 0\nscene a\n  > One {n}\n  set n += 1\n  > Two {n}\n  set n += 1\n  > Three {n}\n  > Four {n}\n  end';

test('a save whose line is gone resumes at the nearest earlier one, as things stood there, and says so', async () => {
  const story = stamped(COUNTING);
  const save = await saveOf(story, null, null);
  edit(story, [{ file: FILE, at: 6, remove: 1 }]);
  expect(await resume(story, save, null)).toEqual([true, 'Two 1', 'Four 2']);
  edit(story, [{ file: FILE, at: 4, remove: 1 }]);
  expect(await resume(story, save, null)).toEqual([true, 'One 0', 'Four 2']);
  edit(story, [{ file: FILE, at: 2, remove: 1 }]);
  expect(await resume(story, save)).toEqual([true, 'Four 4']);
  await expect(resume(stamped('scene b\n  > Other\n  end'), save)).rejects.toThrow('has been taken out');
});

test('a save in a call that is gone resumes before the call', async () => {
  const story = stamped('scene a\n  > Before\n  call b\n  > After\n  end\nscene b\n  > Inside\n  return');
  const save = await saveOf(story, null);
  edit(story, [{ file: FILE, at: 2, remove: 1 }]);
  expect(await resume(story, save, null)).toEqual([true, 'Before', 'After']);
});

test('a new variable has its starting value, and one whose type changed is reset', async () => {
  const story = stamped('var n = 0\nscene a\n  set n = 5\n  > Has {n}\n  end');
  const save = await saveOf(story);
  edit(story, [{ file: FILE, at: 0, remove: 1, insert: ['var n = "none"', 'var m = 2'] }]);
  edit(story, [{ file: FILE, at: 4, remove: 1, insert: [`${shownLines(story, FILE)[4]} {m}`] }]);
  expect(await resume(story, save)).toEqual([false, 'Has none 2']);
});

test('without written ids a save falls back on names and earlier lines, and never picks for the reader', async () => {
  const text = [
    'var n = 0\nscene a\n  set n = 5\n  > Before\n  call b(1)\n  > After {n} {visits(b)}\n  end',
    'scene b(x)\n  > Inside\n  choice\n    > Wich?\n    * Lfet\n    * Rihgt\n  return',
  ].join('\n');
  const save = await saveOf(unstamped(text), null, null);
  const after = (...fixes) => unstamped(fixes.reduce((all, [from, to]) => all.replaceAll(from, to), text));
  expect(await resume(after(['Lfet', 'Up\n    * Left']), save)).toEqual([false, 'Wich?? Up / Left / Rihgt']);
  expect(await resume(after(['Wich', 'Which']), save)).toEqual([false, 'Which?? Lfet / Rihgt']);
  expect(await resume(after(['Lfet', 'Left'], ['Rihgt', 'Right']), save)).toEqual([true, 'Wich?? Left / Right']);
  expect(await resume(after(['b(', 'c('], ['(b)', '(c)']), save)).toEqual([true, 'Before']);
  const redeclared = after(['n = 0', 'n = 1'], ['b(1)', 'b(2)'], ['b(x)', 'b(y)']);
  expect(await resume(redeclared, save, 0)).toEqual([false, 'Wich?? Lfet / Rihgt', 'After 5 1']);
});

test('lines of two scenes that share an id keep their own options and sequences, in play and in a save', async () => {
  const body = '  > [sequence]first|second[/sequence] ^aaaaaa\n  choice\n    * {once} Take ^bbbbbb\n    * Leave';
  const story = unstamped(`scene a\n${body}\n  jump b\nscene b\n  > Between\n${body}\n  end`);
  const save = await saveOf(story, null, 0);
  expect(await resume(story, save, null, null)).toEqual([false, 'Between', 'first', '? Take / Leave']);
  expect(await resume(story, await saveOf(story, null, 0, null, null), 0)).toEqual([false, '? Take / Leave', 'end']);
});

test('a damaged, foreign or newer save is refused by its cause', async () => {
  const story = stamped(COUNTING);
  const save = await saveOf(story, null);
  const json = JSON.stringify(save);
  const withFact = (fact) => ({ ...save, moments: [...save.moments, fact] });
  for (const [given, cause] of [
    ['', 'not a save'],
    [{ slots: [] }, 'not a save'],
    [' '.repeat(5_000_001), 'too large'],
    [json.slice(0, -9), 'damaged'],
    [{ ...save, moments: [] }, 'damaged'],
    [withFact({ seed: null }), 'damaged'],
    [withFact({ background: '#0;x:url(y)' }), 'damaged'],
    [withFact(JSON.parse('{"__proto__":{}}')), 'damaged'],
    [{ ...save, game: 'other' }, 'another game'],
    [{ ...save, version: 2 }, 'newer edition'],
  ] as const) {
    await expect(resume(story, given)).rejects.toThrow(cause);
  }
  expect(await resume(story, `\uFEFF${json}\r\n`)).toEqual([false, 'Two 1']);
});

test('whatever is changed in a save, it is refused or it plays', async () => {
  const slotsOf = (node) =>
    node && typeof node === 'object' ? Object.keys(node).flatMap((key) => [[node, key], ...slotsOf(node[key])]) : [];
  const property = fc.asyncProperty(
    stories,
    routes,
    fc.nat(),
    fc.jsonValue({ maxDepth: 1 }),
    async (texts, route, pick, junk) => {
      const story = stamped(...texts);
      const save = structuredClone((await follow(story, route)).session.save());
      const slots = slotsOf(save);
      const [node, key] = slots[pick % slots.length];
      node[key] = junk;
      const outcome = await Session.resume(setupOf(story), save).catch((error) => error);
      if (outcome instanceof Refusal) return;
      await nextStop(outcome);
      expect(outcome.save().game).toBe('game');
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

const HARBOUR = `character mira "Mira"
scene quay
  background pier
  music tide
  show mira calm
  if random(1, 1) == 1
    ambience gulls
  else
    ambience rain
  > One.
  jump boat
scene boat
  > Two.
  end`;

async function stageAfterRenaming(renamed: RegExp, lines: number) {
  const session = await Session.start(setupOf(unstamped(HARBOUR)), 1);
  await readOn(session, ...Array(lines - 1).fill(null));
  const { stage } = await Session.resume(setupOf(unstamped(HARBOUR.replace(renamed, '$&_new'))), session.save());
  return [stage.background, stage.music, stage.sprites.get('mira')!.pose, stage.ambience];
}

test.each([1, 2])('a save at line %i follows a renamed background, pose and piece of music', async (lines) => {
  expect(await stageAfterRenaming(/pier|tide|calm/g, lines)).toEqual(['pier_new', 'tide_new', 'calm_new', 'gulls']);
});

test('a save takes no asset from a branch that the reader may not have played', async () => {
  expect(await stageAfterRenaming(/gulls/, 1)).toEqual(['pier', 'tide', 'calm', 'gulls']);
});
