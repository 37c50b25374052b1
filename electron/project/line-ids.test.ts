import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitLines } from '../../shared/project/hunks.ts';
import { readLine } from '../../shared/project/stored-line.ts';
import { changesIn, keystrokes } from '../../shared/project/testing/arbitraries.ts';
import { derivedIds } from '../../shared/story/ids.ts';
import { byAgent, openProject, replacing, typing } from './testing/projects.ts';

const ONE = 'chapters/one.story';
const TWO = 'chapters/two.story';
const STORY = 'scene harbour ^aaaaaa\n  mira: You came. ^bbbbbb\n  > The ferry is late again. ^cccccc\n  end\n';

async function openStory(story = STORY) {
  const { project, read } = await openProject({ [ONE]: story, [TWO]: 'scene road ^dddddd\n  end\n' });
  const idOf = (text: string, file = ONE) => {
    project.settle();
    return readLine(splitLines(read(file)).find((line) => line.includes(text))!).id;
  };
  const type = (find: string, insert: string, file = ONE) => typing(project, replacing(project, file, find, insert));
  return { project, read, idOf, type };
}

test('a line keeps its id while it is half typed, split, or commented out', async () => {
  const { type, idOf } = await openStory();
  type('mira:', 'mira');
  type('mira', 'mira (glad):');
  type('You came.', 'You came.\n  ');
  type('> The', '// > The');
  type('// > The', '> The');
  expect([idOf('You came'), idOf('ferry')]).toEqual(['bbbbbb', 'cccccc']);
});

test('a rewritten passage keeps the ids of the lines that it rewords', async () => {
  const { project, idOf } = await openStory();
  const passage = 'mira: You came.\n  > The ferry is late again.';
  const rewritten = '> Fog.\n  if true\n    mira: So you came!\n  sound horn\n  > The last ferry is late, again.';
  byAgent(project, replacing(project, ONE, passage, rewritten));
  expect([idOf('you came'), idOf('ferry'), idOf('horn')]).toEqual(['bbbbbb', 'cccccc', undefined]);
  expect(idOf('Fog')).toMatch(/^[0-9a-z]{6}$/);
});

test('a variable keeps its id by its name, though a new one reads more like it', async () => {
  const { project, idOf } = await openStory(`var n = 0 ^eeeeee\n${STORY}`);
  byAgent(project, replacing(project, ONE, 'var n = 0', 'var n = "none"\nvar m = 0'));
  expect(idOf('var n')).toBe('eeeeee');
});

test('a cut line takes its id to where it is pasted, and a second paste gets a new one', async () => {
  const { type, idOf } = await openStory();
  type('  mira: You came.\n', '');
  type('  end', '  mira: You came.\n  end', TWO);
  type('  end', '  mira: You came.\n  end');
  expect(idOf('You came', TWO)).toBe('bbbbbb');
  expect(idOf('You came')).toMatch(/^(?!bbbbbb)[0-9a-z]{6}$/);
});

test('lines moved into a new chapter keep their ids', async () => {
  const { project, idOf } = await openStory();
  const file = 'chapters/three.story';
  byAgent(
    project,
    { kind: 'create', file, text: 'scene quay\n  mira: You came.\n' },
    replacing(project, ONE, '  mira: You came.\n', ''),
  );
  expect(idOf('You came', file)).toBe('bbbbbb');
  expect(idOf('quay', file)).toBeDefined();
});

test('the first edit of a line writes the id that it had, and touches no other line', async () => {
  const bare = STORY.replace(/ \^\w+/g, '');
  const { project, type, read } = await openStory(bare);
  const [derived] = derivedIds(project.parser, splitLines(bare), [1]);
  type('came.', 'came!');
  project.settle();
  expect(read(ONE)).toBe(bare.replace('came.', `came! ^${derived}`));
});

test('a note has no ids', async () => {
  const { project, read } = await openProject({ 'notes/maths.md': 'x ^square\n' });
  byAgent(project, replacing(project, 'notes/maths.md', 'x ^square', 'mira: y ^square'));
  expect(read('notes/maths.md')).toBe('mira: y ^square\n');
});

test('no run of edits gives two lines one id, or shows a text other than the one typed', async () => {
  const { project, read } = await openStory();
  for (const edits of await fc.sample(keystrokes, { seed: 3, numRuns: 400 })) {
    const text = project.text(ONE)!;
    const changes = changesIn(text, edits);
    typing(project, { kind: 'edit', file: ONE, changes });
    project.settle();
    const lines = splitLines(read(ONE)).map((line) => readLine(line));
    const ids = lines.flatMap(({ id }) => id ?? []);
    expect(lines.map(({ shown }) => shown)).toEqual(changes.apply(text).toJSON());
    expect(new Set(ids).size).toBe(ids.length);
  }
});
