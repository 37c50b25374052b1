import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from '../runtime/testing/scripts.ts';
import { shownLine } from '../project/stored-line.ts';
import { referencesTo } from './references.ts';
import { renamed } from './rename.ts';
import { revise } from './testing/revise.ts';
import { SAMPLE, SAMPLE_OPTIONS } from './testing/sample.ts';
import { FILE, storyOf } from './testing/stories.ts';

const sample = (text = SAMPLE) => storyOf(text, SAMPLE_OPTIONS);
const shown = (story) => story.lines(FILE).map((line) => shownLine(line));
const ids = (story) => story.sections().flatMap(({ all }) => all.map(({ id }) => id));
const files = (story) => story.assets.map(({ file }) => file);

const TARGETS = [
  ...['stairs', 'lamp'].map((name) => ({ kind: 'scene', name })),
  ...['ines', 'keeper'].map((name) => ({ kind: 'character', name })),
  ...['oil', 'name', 'seen'].map((name) => ({ kind: 'variable', name })),
  ...['ines', 'old_man'].map((name) => ({ kind: 'sprite', name })),
  ...['sea', 'bell'].map((name) => ({ kind: 'sound', name })),
  { kind: 'label', scene: 'stairs', name: 'landing' },
  { kind: 'parameter', scene: 'lamp', name: 'left' },
  { kind: 'background', name: 'tower' },
  { kind: 'music', name: 'wind-01' },
  { kind: 'pose', folder: 'ines', name: 'tired' },
];
const NAMES =
  'x|مریم|café|Old Harbour|scene|end|jump|visited|min|stop|once|left|ines|keeper|old_man|oil|sea|wind-01|a/b';

test('after any rename the story plays the same, keeps its ids, and renaming back restores it', async () => {
  const texts = fc.constantFrom(SAMPLE, `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`);
  const play = (story) => read(story, [1, 1], { reply: 'Ana' });
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(
      texts,
      fc.constantFrom(...TARGETS),
      fc.constantFrom(...NAMES.split('|')),
      async (text, target, to) => {
        const [before, story] = [sample(text), sample(text)];
        try {
          revise(story, renamed(story, target, to));
        } catch (error) {
          expect(error.message).toContain('Choose another name');
          return;
        }
        accepted++;
        expect(story.diagnostics()).toEqual([]);
        expect(await play(story)).toEqual(await play(before));
        expect(ids(story)).toEqual(ids(before));
        revise(story, renamed(story, { ...target, name: to }, target.name));
        expect([shown(story), files(story), story.start]).toEqual([shown(before), files(before), before.start]);
      },
    ),
    { seed: 4, numRuns: 300 },
  );
  expect(accepted).toBeGreaterThan(180);
}, 30_000);

test('references tell reads from writes, reach into prose, and leave out a parameter of the same name', () => {
  const story = storyOf('var n = 0\nscene a\n  set n = n\n  > [b][if n > 1]{n}[/if][/b]\n  end\nscene b(n)\n  > {n}\n');
  const found = referencesTo(story, { kind: 'variable', name: 'n' }).map(
    ({ line, from, role }) => `${line}:${from} ${role}`,
  );
  expect(found).toEqual(['1:4 declaration', '3:6 write', '3:10 read', '4:11 read', '4:18 read']);
});

test.each([
  [{ kind: 'scene', name: 'lamp' }, 'stairs', 'already a scene'],
  [{ kind: 'variable', name: 'oil' }, 'not', 'cannot be a name'],
  [{ kind: 'character', name: 'ines' }, 'old_man', 'already a folder'],
  [{ kind: 'sound', name: 'sea' }, 'wind-01', 'Ambience'],
  [{ kind: 'scene', name: 'nowhere' }, 'x', 'no scene'],
])('a rename of %o to %s is refused', (target, to, cause) => {
  expect(() => renamed(sample(), target, to)).toThrow(cause);
});

test('a variable and a parameter cannot take each other’s name where they meet', () => {
  const story = storyOf('var n = 0\nscene b(who)\n  > {n} {who}\n  end\n');
  expect(() => renamed(story, { kind: 'variable', name: 'n' }, 'who')).toThrow('would hide');
  expect(() => renamed(story, { kind: 'parameter', scene: 'b', name: 'who' }, 'n')).toThrow('would hide');
});

test('of two scenes with one name, one can be renamed alone', () => {
  const story = storyOf('scene a\n  jump a\nscene a\n  end\n');
  revise(story, renamed(story, { kind: 'scene', name: 'a' }, 'b', { file: FILE, line: 3 }));
  expect(shown(story)).toEqual(['scene a', '  jump a', 'scene b', '  end', '']);
});
