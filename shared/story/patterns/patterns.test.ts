import { expect, test } from 'vitest';
import { patternQueries } from '../queries/pattern.ts';
import { FILE, storyOf } from '../testing/stories.ts';
import { rewritten } from './testing/rewritten.ts';

const scene = (body) => `scene a\n${body.replace(/^(?=.)/gm, '  ')}\n  end\n`;
const find = (script, pattern) => patternQueries.findPattern(storyOf(script), pattern, Infinity).matches;

const SHAPES: [pattern: string, body: string, captures: object[]][] = [
  ['mira: $TEXT', 'mira:  Hi, [i]{x}[/i]. ^abc123\njo: mira: no\nmira (sad): Oh', [{ TEXT: 'Hi, [i]{x}[/i].' }]],
  ['$WHO ($POSE): Oh $REST', 'مریم (sad): Oh no,  not 🙂', [{ WHO: 'مریم', POSE: 'sad', REST: 'no,  not 🙂' }]],
  ['set $V = $V + 1', 'set x=(x)+1 // up\nset x = y + 1\n> set x = x + 1\n// set x = x + 1', [{ V: 'x' }]],
  [
    'x > $N',
    '> x > 1 {x>2} [if x > 3]a[/if]\nset s = "x > 4"\nif (x > 5)\n  return',
    [{ N: '2' }, { N: '3' }, { N: '5' }],
  ],
  ['wait $S', 'wait 1.50', [{ S: '1.5' }]],
  [
    'show $A $B at $P with $T $S',
    'show m sad at left with wipe 2',
    [{ A: 'm', B: 'sad', P: 'left', T: 'wipe', S: '2' }],
  ],
  ['show m at $P', 'show m at 30%', [{ P: '30%' }]],
  ['music $M fade $S', 'music "sea air" fade 2\nmusic stop fade 1', [{ M: '"sea air"', S: '2' }]],
  ['effect $E', 'effect flash', [{ E: 'flash' }]],
  ['end $N $T', 'end sad "The \\"End\\""', [{ N: 'sad', T: '"The \\"End\\""' }]],
  ['ask $V $Q', 'ask n "Who, {x}?"', [{ V: 'n', Q: '"Who, {x}?"' }]],
  ['jump $P', 'jump a.b\njump .c', [{ P: 'a.b' }, { P: '.c' }]],
  ['call f($$$A, 3)', 'call f(1,2,3)\ncall f(3)\ncall f(4)', [{ A: '1,2' }, { A: '' }]],
  ['* {once} $T', 'choice\n  * {once} Go\n    return\n  * Stay', [{ T: 'Go' }]],
  ['elif $C', 'if a\n  return\nelif b\n  return', [{ C: 'b' }]],
  ['if $C\n  $S', 'if a\n  if b\n      wait 1\n      wait 2', [{ C: 'a', S: 'if b\n    wait 1\n    wait 2' }]],
  ['choice\n  $$$\n  * $T\n    jump $P\n  $$$', 'choice\n  * A\n  // why\n  * B\n    jump b', [{ T: 'B', P: 'b' }]],
  ['music $M\n$$$B\nmusic $M', 'music a\nwait 1\n\nmusic b\nmusic a', [{ M: 'a', B: 'wait 1\n\nmusic b' }]],
  ['[b]$T[/b]', '> [b]a [b]c[/b][/b]', [{ T: 'a [b]c[/b]' }, { T: 'c' }]],
  ['> It is \\$TEN', '> It is $TEN\n> It is ten', [{}]],
  ['scene $S', 'wait 1', [{ S: 'a' }]],
  ['var $N = $V', 'var x = "a"', [{ N: 'x', V: '"a"' }]],
];

test.each(SHAPES)('%j matches by shape, and rewriting it to itself changes nothing', (pattern, body, captures) => {
  expect(find(scene(body), pattern).map((match) => match.captures)).toEqual(captures);
  // The blank line makes it another text, so that every site is really rewritten.
  expect(patternQueries.rewritePattern(storyOf(scene(body)), pattern, `${pattern}\n`)).toMatchObject({ sites: 0 });
});

test('a match tells its file, line and text', () => {
  expect(find(scene('wait 1\nif  x // so\n  return'), 'if $C')).toMatchObject([{ file: FILE, line: 3, text: 'if  x' }]);
});

test.each(['', 'set $V =', 'x >', 'jump', 'just some words', 'if (x', 'set s = "a $B"', 'jump $$$', '((('])(
  '%j is unparseable',
  (pattern) => expect(() => find(scene('return'), pattern)).toThrow('unparseable'),
);

test.each([
  ['set $V = $V + $N', 'set $V += $N', 'set x = x + 1  // up', 'set x += 1  // up'],
  ['min($A, $B)', '$A * $B', 'set x = -min(a + 1, b * c)', 'set x = -((a + 1) * (b * c))'],
  ['$A + 1', '1 + $A', '> {a + 1 + 1} a + 1', '> {1 + (1 + a)} a + 1'],
  ['floor($A)', '$A', 'set x = 2 * floor(floor(a - b))', 'set x = 2 * (a - b)'],
  [
    'if $C',
    'if not $C',
    'if a or b\n   // why\n   if c\n     wait 1',
    'if not (a or b)\n   // why\n   if not c\n     wait 1',
  ],
  ['if true\n  $$$', '$$$', 'if true // always\n  if true\n    > Hi', '// always\n> Hi'],
  ['sound $S', 'if loud\n    sound $S', 'sound a // bang', 'if loud\n  sound a // bang'],
  ['wait $S', '> $S pass.', 'wait 2 // long', '// long\n> 2 pass.'],
  ['wait $S', '', 'wait 1\n> Hi\nwait 2', '> Hi'],
  ['call f($$$A)', 'call g($$$A, 1)', 'call f\ncall f(2, 3)', 'call g(1)\ncall g(2, 3, 1)'],
  ['[b]$T[/b]', '[i]$T[/i]', '> [b]a [b]c[/b][/b]', '> [i]a [i]c[/i][/i]'],
])('%j becomes %j', (pattern, replacement, before, after) => {
  expect(rewritten(scene(before), pattern, replacement)).toBe(scene(after));
});

test.each([
  ['wait $S', 'wait $T', 'does not capture'],
  ['wait $S', 'wait $S +', 'replacement is unparseable'],
  ['wait $S', '', 'would not parse'],
  ['> $T', 'jump $T', 'would not parse'],
  ['if $C', 'set y = $C', 'no place for the lines'],
])('rewriting %j as %j is refused', (pattern, replacement, reason) => {
  expect(() => rewritten(scene('if x\n  wait 1\n> Two words'), pattern, replacement)).toThrow(reason);
});

test('spacing in prose is overlooked, and kept by a pattern rewritten to itself', () => {
  const script = scene('> Oh   no , not  that');
  expect(find(script, '> Oh no, $REST')).toHaveLength(1);
  expect(rewritten(script, '> Oh no, $REST', '> Oh no, $REST')).toBe(script);
});
