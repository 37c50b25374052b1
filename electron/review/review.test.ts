import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { idsIn } from '../project/repeated-ids.ts';
import { byAgent, openFolder, openProject, replacing, typing } from '../project/testing/projects.ts';

const ONE = 'chapters/one.story';
const TWO = 'chapters/two.story';
const STORY =
  'scene start ^aaaaaa\n  > The tide is out. ^bbbbbb\n  > Gulls wait. ^cccccc\n  > Night falls. ^dddddd\n  end';
const states = (project, command = 'c1') => project.review.changes(command).map(({ state }) => state);

test('whatever is taken back, in any order, leaves exactly the text without it, and comes back byte for byte', async () => {
  const { project, read } = await openProject({ [ONE]: STORY });
  const step = fc.record({
    who: fc.constantFrom('a', 'b', 'writer'),
    what: fc.constantFrom('reword', 'add', 'remove'),
  });
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 });
  const undos = fc.array(fc.tuple(fc.constantFrom('a', 'b'), fc.option(fc.nat(5))), { minLength: 1, maxLength: 5 });
  let run = 0;
  const property = fc.property(
    fc.array(step, { minLength: 6, maxLength: 6 }),
    order,
    undos,
    fc.constantFrom('\n', '\r\n'),
    (steps, order, undos, end) => {
      const file = `chapters/run${++run}.story`;
      const commit = (who, edit) =>
        who === 'writer'
          ? typing(project, edit)
          : project.commit({
              origin: { kind: 'agent', commandId: who + run, agent: who },
              version: project.version,
              label: 'Edit',
              edits: [edit],
            });
      const stored = steps.map((_, i) => `  > Line ${i}. ^${String(run * 10 + i).padStart(6, '0')}${end}`);
      const original = `\uFEFFscene run${run}${end}${stored.join('')}  end`;
      commit('maker', { kind: 'create', file, text: original, verbatim: true });
      const was = (i) => `  > Line ${i}.\n`;
      const made = (i) =>
        ({ reword: `  > Line ${i}, again.\n`, add: `${was(i)}  > Extra ${i}.\n`, remove: '' })[steps[i].what];
      for (const i of order) commit(steps[i].who, replacing(project, file, was(i), made(i)));

      const undone = new Set();
      for (const [who, pick] of undos) {
        const open = project.review.changes(who + run).filter(({ state }) => state === 'applied');
        if (open.length === 0) continue;
        const bytes = read(file);
        const one = pick === null ? undefined : open[pick % open.length];
        const takeBack = () =>
          one ? project.review.turn(who + run, one.key, 'revert') : expect(project.review.undo(who + run)).toBe(true);
        takeBack();
        project.review.redo(who + run);
        expect(read(file)).toBe(bytes);
        takeBack();
        project.undo();
        expect(read(file)).toBe(bytes);
        takeBack();
        if (one) for (const line of [...one.removed, ...one.added]) undone.add(Number(/\d/.exec(line)[0]));
        else for (const i of order) if (steps[i].who === who) undone.add(i);
        const expected = steps.map((_, i) => (undone.has(i) ? was(i) : made(i)));
        expect(project.text(file).toString()).toBe(`scene run${run}\n${expected.join('')}  end`);
        for (const i of undone) expect(read(file)).toContain(stored[i]);
      }
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 40 });
}, 60_000);

test('an overlap waits for a choice, and redoing brings back the writer’s words', async () => {
  const { project, read } = await openProject({ [ONE]: STORY });
  byAgent(project, replacing(project, ONE, 'out', 'in'));
  byAgent(project, replacing(project, ONE, '  end', '  end\n// Done'));
  typing(project, replacing(project, ONE, 'is in', 'is in at last'));
  expect(project.review.undo('c1')).toBe(false);
  const [overlap] = project.review.changes('c1');
  expect(overlap).toMatchObject({
    removed: ['  > The tide is out.'],
    added: ['  > The tide is in.'],
    today: ['  > The tide is in at last.'],
  });
  const bytes = read(ONE);
  project.review.undo('c1', []);
  expect(read(ONE)).toBe(STORY.replace('out', 'in at last'));
  project.undo();
  project.review.undo('c1', [overlap.key]);
  expect(read(ONE)).toBe(STORY);
  project.review.redo('c1');
  expect(read(ONE)).toBe(bytes);
});

test('chapters and assets that were made, replaced, renamed or removed come back after a restart', async () => {
  const [sea, sky] = ['assets/backgrounds/sea.png', 'assets/backgrounds/sky.png'];
  const first = await openProject({ [ONE]: STORY, [TWO]: 'scene two\r\n', [sea]: 'old' });
  byAgent(
    first.project,
    { kind: 'put-asset', file: sea, bytes: Buffer.from('new') },
    { kind: 'put-asset', file: sky, bytes: Buffer.from('sky') },
  );
  byAgent(
    first.project,
    { kind: 'delete', file: TWO },
    { kind: 'create', file: 'chapters/3.story', text: 'scene three\n' },
  );
  byAgent(first.project, replacing(first.project, ONE, 'out', 'in'), {
    kind: 'rename',
    file: ONE,
    to: 'chapters/1.story',
  });
  first.project.review.keep('c1', first.project.review.changes('c1')[0].key);
  await first.project.close();
  const { project, read, root } = await openFolder(first.root, first.home);
  const before = states(project);
  expect(before).toEqual(['kept', ...Array(5).fill('applied')]);
  project.review.undo('c1');
  expect([read(ONE), read(TWO), read(sea), existsSync(join(root, sky))]).toEqual([
    STORY,
    'scene two\r\n',
    'old',
    false,
  ]);
  expect(states(project)).toEqual(Array(6).fill('reverted'));
  project.review.redo('c1');
  expect([read(sea), read(sky), states(project)]).toEqual(['new', 'sky', before]);
});

test('a line whose id has gone elsewhere comes back under a new one', async () => {
  const { project, read } = await openProject({ [ONE]: STORY, [TWO]: 'scene two\n  end\n' });
  byAgent(project, replacing(project, ONE, '  > Gulls wait.\n', ''));
  typing(project, replacing(project, TWO, '  end', '  > Gulls wait.\n  end'));
  project.review.undo('c1');
  expect(read(TWO)).toContain('^cccccc');
  expect(read(ONE)).toMatch(/Gulls wait\. \^(?!cccccc)/);
  expect(new Set(idsIn(read(ONE).split('\n'))).size).toBe(4);
  expect(states(project)).toEqual(['reverted']);
});

test('reverting one end of a move reverts the other', async () => {
  const { project, read } = await openProject({ [ONE]: STORY, [TWO]: 'scene two\n  end\n' });
  byAgent(
    project,
    replacing(project, ONE, '  > Gulls wait.\n', ''),
    replacing(project, TWO, '  end', '  > Gulls wait.\n  end'),
  );
  project.review.turn('c1', project.review.changes('c1')[0].key, 'revert');
  expect([read(ONE), read(TWO)]).toEqual([STORY, 'scene two\n  end\n']);
});

test('typing between two of a command’s edits to one line is an overlap', async () => {
  const { project } = await openProject({ [ONE]: STORY });
  byAgent(project, replacing(project, ONE, 'out', 'in'));
  typing(project, replacing(project, ONE, 'The', 'Our'));
  byAgent(project, replacing(project, ONE, 'tide', 'sea'));
  expect(states(project)).toEqual(['overlap']);
});

test('among blank and repeated lines, states stay true through Undo and Redo', async () => {
  const { project, read } = await openProject({ [ONE]: STORY });
  const text = fc
    .array(fc.constantFrom('', '  end', '  > Hush.', '  > Hark.'), { maxLength: 7 })
    .map((lines) => lines.join('\n'));
  let run = 0;
  const property = fc.property(text, fc.array(text, { minLength: 1, maxLength: 2 }), (start, drafts) => {
    const [file, commandId] = [`chapters/run${++run}.story`, `run${run}`];
    byAgent(project, { kind: 'create', file, text: start });
    const original = read(file);
    for (const draft of drafts) {
      const edits = [replacing(project, file, project.text(file).toString(), draft)];
      project.commit({
        origin: { kind: 'agent', commandId, agent: 'A' },
        version: project.version,
        label: 'Edit',
        edits,
      });
    }
    const bytes = read(file);
    const expectAll = (state, content) => {
      expect(read(file)).toBe(content);
      expect(states(project, commandId).filter((other) => other !== state)).toEqual([]);
    };
    if (drafts.at(-1) === start) return;
    expectAll('applied', bytes);
    project.review.undo(commandId);
    expectAll('reverted', original);
    project.undo();
    expectAll('applied', bytes);
    project.redo();
    expectAll('reverted', original);
    project.review.redo(commandId);
    expectAll('applied', bytes);
  });
  await fc.assert(property, { seed: 3, numRuns: 100 });
}, 60_000);

test('5,000 separate changes are listed and undone', async () => {
  const story = `scene start\n${Array.from({ length: 5000 }, (_, wave) => `  > Wave ${wave} rises.\n`).join('')}`;
  const { project, read } = await openProject({ [ONE]: story });
  byAgent(project, replacing(project, ONE, story, story.replaceAll('rises', 'falls')));
  expect(states(project)).toHaveLength(5000);
  project.review.undo('c1');
  expect(read(ONE)).toBe(story);
}, 60_000);
