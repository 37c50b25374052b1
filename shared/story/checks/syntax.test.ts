import { expect, test } from 'vitest';
import { expectMarks, storyOf } from '../testing/stories.ts';

test('a misplaced line says where it belongs', () => {
  expectMarks(`
    > Too early.
    ~~~~~~~~~~~~ syntax: belongs in a scene
    scene a
      * Alone
      ~~~~~~~ syntax: belongs in a choice
        > Its body is not blamed.
      > Then.
      else
      ~~~~ syntax: must follow an "if"
        > No.
      > Flat.
        > Deeper.
        ~~~~~~~~~ syntax: opens no block
        > Not blamed twice.
      scene b
      ~~~~~~~ syntax: starts at the margin
    > Outside.
    ~~~~~~~~~~ syntax: Indent this line
      end`);
});

test('a choice holds one prompt, then options, of which one may be the fallback', () => {
  expectMarks(`
    scene a
      choice
        > Well?
        > Well, well?
        ~~~~~~~~~~~~~ syntax: one opening line
        * {else}
        * {else}
        ~~~~~~~~ syntax: only one {else}
      choice
      ~~~~~~ syntax: no options
        > Well?
      if true
      ~~~~~~~ syntax: Nothing is indented
      end`);
});

test('ambiguous indentation is named as such', () => {
  expectMarks(`
    scene a
        if true
            > In.
          > Neither in nor out.
          ~~~~~~~~~~~~~~~~~~~~~ syntax: ambiguous
        end`);
  expect(storyOf('scene a\n  > One.\n\t> Two.\n  end').diagnostics()).toMatchObject([
    { line: 3, message: expect.stringContaining('mixes tabs and spaces') },
  ]);
});

test('git conflict markers are named, and the lines between them are spared', () => {
  expectMarks(`
    scene a
    <<<<<<< HEAD
    ~~~~~~~~~~~~ syntax: git conflict
      > Mine.
    =======
    ~~~~~~~ syntax: git conflict
      > Theirs.
    >>>>>>> main
    ~~~~~~~~~~~~ syntax: git conflict
      end`);
});

test('blocks nest only so deep', () => {
  const nested = (depth) =>
    `scene a\n${Array.from({ length: depth }, (_, at) => `${' '.repeat(at + 1)}if true\n`).join('')}${' '.repeat(depth + 1)}end`;
  expect(storyOf(nested(99)).diagnostics()).toEqual([]);
  expect(
    storyOf(nested(3000))
      .diagnostics()
      .map(({ message }) => message),
  ).toContainEqual(expect.stringContaining('at most 100 deep'));
});

test.each(['Scene', 'scnee', 'sceen'])('"%s" for "scene" still parts two scenes, and spoils only its line', (word) => {
  expectMarks(`
    scene a
      label top
      jump b.top
    ${word} b
    ~~~~~~~ syntax: Did you mean "scene"
        label top
        end`);
});
