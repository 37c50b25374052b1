import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { transcribe } from '../../runtime/transcript.ts';
import { compileHeader, scenesOf } from '../compiler/compile-story.ts';
import { storyOf } from '../testing/stories.ts';
import { rewritten } from './testing/rewritten.ts';

const indented = (lines, step) => lines.map((line) => step + line);

const { block } = fc.letrec<{ sum: string; line: string[]; block: string[] }>((tie) => ({
  sum: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('x', '1', '2', '7'),
    fc.tuple(tie('sum'), fc.constantFrom('+', ' + ', ' - ', '*'), tie('sum')).map((parts) => `${parts.join('')}`),
    tie('sum').map((sum) => `( ${sum})`),
    tie('sum').map((sum) => `-${sum}`),
  ),
  line: fc.oneof(
    { maxDepth: 2 },
    tie('sum').map((sum) => [`> x + 1 is not {${sum}}`]),
    tie('sum').map((sum) => ['', '// Why not.', `set x = (${sum}) % 5  // So.`]),
    fc
      .tuple(tie('sum'), tie('block'), tie('block'), fc.constantFrom(' ', '    '))
      .map(([sum, yes, no, step]) => [`if ${sum} > 2 or x==1`, ...indented(yes, step), 'else', ...indented(no, '  ')]),
  ),
  block: fc.array(tie('line'), { minLength: 1, maxLength: 3 }).map((lines) => lines.flat()),
}));
const scripts = block.map((lines) =>
  ['var x = 3', 'scene a', ...indented(lines, '  '), '  > {x}', '  end', ''].join('\n'),
);

const SAME_MEANING = [
  ['$A + $B', '$B + $A'],
  ['$A - $B', '-($B - $A)'],
  ['$A * 2', '$A + $A'],
  ['-$A', '0 - $A'],
  ['$A or $B', '$A ? true : $B'],
  ['set $V = $E', 'set $V += $E - $V'],
  ['if $C\n  $$$YES\nelse\n  $$$NO', 'if not $C\n  $$$NO\nelse\n  $$$YES'],
];

async function played(script) {
  const story = storyOf(script, { start: 'a' });
  const steps = [];
  expect(await transcribe(compileHeader(story), scenesOf(story), 0, {} as never, steps)).toBeUndefined();
  return steps;
}

test('a story plays the same, and keeps its comments, after a rewrite that keeps the meaning', async () => {
  let changed = 0;
  await fc.assert(
    fc.asyncProperty(scripts, fc.constantFrom(...SAME_MEANING), async (script, [pattern, replacement]) => {
      const after = rewritten(script, pattern, replacement);
      if (after !== script) changed++;
      expect(await played(after)).toEqual(await played(script));
      expect(after.split('//')).toHaveLength(script.split('//').length);
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(changed).toBeGreaterThan(50);
});

test('rewriting a pattern to itself changes nothing', async () => {
  await fc.assert(
    fc.property(scripts, fc.constantFrom(...SAME_MEANING.flat(), '$LINE', '> $TEXT', 'if $C'), (script, pattern) => {
      expect(rewritten(script, pattern, `${pattern}\n`)).toBe(script);
    }),
    { seed: 1, numRuns: 200 },
  );
});
