import { describe, expect, test } from 'vitest';
import { Refusal } from '../../refusal.ts';
import { dedent } from '../../story/testing/stories.ts';
import { imported, original, route } from './testing/play.ts';

/** A slash between spaces stands for a line break. */
const script = (text) => text.replaceAll(' / ', '\n');

describe('plays as inkjs does, with nothing skipped:', () => {
  test.each(
    Object.entries({
      weave: 'Go? / * Yes[.], gladly. / * * Now / * * [Later] / - - Good. / * [No] / - Done.',
      'a deeper weave first': 'Top / * * one / * * two / - - in / - out',
      'sticky, once-only and fallback choices':
        '- (top) / * a / * b / + {top < 5} c / * -> out / - -> top / == out / Bye / -> END',
      'several fallbacks': '- (top) {top} / * -> top / * {top > 1} -> top / + -> END',
      'a divert to a choice': '- (top) / * (a) one / * two -> a / + {top < 4} three / - -> top',
      'choices in a conditional block':
        'VAR x = 1 / -> k / == k / {x: / Hi / * a -> k / } / ~ x = 1 - x / * b -> k / + -> END',
      'a choice in a sequence': '-> k / == k / {cycle: / - x / * a -> k / - y / } / * b -> k / + -> END',
      'trailing glue': 'We <> / -> b / == b / ran / <> on / <>, and / <>on. / -> END',
      'glue on one way only': '* [a] One <> / * [b] Two / * [c] Thr<> / - ee',
      'a line that is glued on one way on':
        'VAR x = true / - (top) Pre / {x: / <>fix / } / Next / ~ x = not x / * [again] -> top',
      'glue across a tunnel': 'A -> t -> / <> c / == t / b / ->->',
      'spaces round conditions': 'VAR x = false / a {x:b} {x:c|d} {x:e} f',
      switches: 'VAR x = 0 / - (top) / {x: / - 0: none / - 1: one / - else: many / } / ~ x++ / {x < 4: -> top}',
      sequences: '- (top) {a|b} {&c|d} {!e|f} / {once: / - g / h / - i / } / {top < 4: -> top}',
      'a sequence in a choice': '- (top) / + {top < 6} Say {&a|b|c}[?]! -> top',
      'read counts':
        '-> k.s / == k / {k} {s} / + [s] -> s / = s / {k} {s} / + [k] -> k / + [o] -> o / == o / + [k] -> k / + [s] -> k.s',
      'gathers with nothing between them': '- (a) / - (b) / - - (c) {a} {b} {c} / {c < 3: -> c} / {c < 5: -> b}',
      'a parameter lent to nested calls':
        '~ f(3) / == function f(n) / {n > 0: / ~ g(n, n) / } / {n} / == function g(ref o, n) / ~ f(n - 1) / ~ o = o * 10',
      parameters: '-> k(1, "a") / == k(n, s) / {n}{s} / {n < 3: -> k(n + 1, s + n)} / -> END',
      'a ref parameter of a knot': 'VAR x = 1 / -> k(x) -> / {x} / == k(ref n) / ~ n += 4 / ->->',
      'a tunnel that leads on': '-> t -> / no / == t / ->-> b(2) / == b(n) / {n} / -> END',
      'a tunnel that calls itself': '-> t(3) -> / == t(n) / ~ temp m = n * 2 / {n > 0: -> t(n - 1) ->} / {m} / ->->',
      recursion: '{fib(9)} / == function fib(n) / {n < 2: / ~ return n / } / ~ return fib(n - 1) + fib(n - 2)',
      'recursion by reference':
        '~ temp r = 0 / ~ f(r, 4) / {r} / == function f(ref r, n) / {n == 0: / ~ r = 1 / - else: / ~ f(r, n - 1) / ~ r = r * n / }',
      'one function for two types': '{f(1)} {f("a")} / == function f(x) / ~ temp y = x + x / ~ return y',
      'functions that print': 'A {f()} d. / ~ f() / e / == function f / b / c',
      'a function that prints in an option and a string':
        '~ temp s = "<{f(2)}>" / * Take {f(1)}[.] now {s} / == function f(n) / {n > 0:{f(n - 1)}}x{n}',
      'calls that change what was read': 'VAR x = 1 / {x + f() + x} / == function f / ~ x += 5 / ~ return 2',
      coercion:
        '{1 + true} {"a" + 1} {"1" == 1} {7/2} {7/2.5 > 2} {not 0} {1.5 * 3} {7 mod 4} {POW(2, 3)} {"abc" ? "b"}',
      constants: 'CONST A = 2 / VAR x = A / {x + A}',
      'an external with a fallback': 'EXTERNAL f(x) / {f(2)} / == function f(x) / ~ return x + 1',
      'divert targets':
        'VAR to = -> a / -> go(to) / == go(-> x) / -> x / == a / A {READ_COUNT(to)} / ~ to = -> b / -> go(to) / == b / B / -> END',
      turns: '- (top) {TURNS()} {TURNS_SINCE(-> b)} / + a / + (b) b / - {top < 6: -> top}',
      threads:
        '-> hub / == hub / Hub / <- talk(-> hub) / {CHOICE_COUNT()} / + [Leave] -> END / == talk(-> back) / Talk / * [One {hub}] -> back / * [Two] -> back',
      'a knot that is a thread and a place': '<- k / * [in] -> k / == k / K / + [on] -> END',
      CHOICE_COUNT: '- (top) / * a / * b / * {CHOICE_COUNT() < 2} c / * {CHOICE_COUNT() < 2} d / - -> top',
      lists:
        'LIST l = a, (b), c / VAR m = () / ~ m += (a, c) / {m} {l} {m ? a} {LIST_COUNT(m)} / ~ l++ / {l} {LIST_INVERT(l)} {l(1)} {LIST_MAX(m) == l}',
      'marks of the story language': 'a [b] \\{c\\} ^abc123 / {a\\|b|c} / * \\{if x\\} \\[d\\]',
      'names that the story language keeps': 'VAR once = 1 / VAR Once = 2 / -> with / == with / {once}{Once} / -> END',
    }),
  )('%s', async (_, text) => {
    const [ours, theirs] = [imported(script(text)), original(script(text))];
    expect([ours.skipped, ours.errors]).toEqual([[], []]);
    for (let seed = 1; seed <= 12; seed++) expect(await ours.play(route(seed, 8))).toEqual(theirs(route(seed, 8)));
  });
});

test('a chapter keeps the names, comments and order of its script', () => {
  const { text } = imported(
    dedent(`
      // In litres.
      VAR oil = 2
      -> lamp

      // The top of the tower.
      === lamp ===
      - (look) The lamp is {oil > 1:bright|dim}<>
      * [Trim it]
        ~ burn(oil)
        , and smokes.
      * (leave) Go down[.] the stairs.
      * -> END
      - Night falls
      <>. // Slowly.
      -> END

      === function burn(ref fuel)
      ~ fuel -= 1`),
  );
  expect(text).toBe(
    dedent(`
      chapter Story

      // In litres.
      var oil = 2

      scene start
        jump lamp

      // The top of the tower.
      scene lamp
        label look
        > The lamp is [if oil > 1]bright[else]dim[/if]
        choice
          * {once} Trim it
            set oil -= 1
            > , and smokes.
          * {once} Go down.
            label leave
            > Go down the stairs.
          * {else}
            end
        > Night falls
        // Slowly.
        + .
        end
      `),
  );
});

test('a shuffle deals each alternative once a round, in a line or in a block', async () => {
  for (const shuffle of ['{~a|b|c}', '{shuffle: / - a / - b / - c / }', '{shuffle once: / - a / - b / - c / }']) {
    const story = imported(script(`- (top) / ${shuffle} / {top < 3: -> top}`));
    for (const seed of [1, 2, 3]) expect(new Set(await story.play(route(1), seed))).toEqual(new Set('abc'));
  }
});

test('a random item is drawn once', async () => {
  const story = imported(script('LIST l = (a), b, (c) / {LIST_RANDOM(l)} / {l(RANDOM(1, 3))}'));
  const plays = await Promise.all(Array.from({ length: 40 }, (_, seed) => story.play(route(1), seed)));
  expect(new Set(plays.map(String))).toEqual(new Set(['a,a', 'a,b', 'a,c', 'c,a', 'c,b', 'c,c']));
});

test('whole numbers divide towards zero, as in the ink of Inky and Unity', async () => {
  expect(await imported('{-7 / 2} {INT(-4.8)}').play(route(1))).toEqual(['-3 -4']);
});

test.each([
  ['Hi / Ho # loud', 2, 'A tag'],
  ['EXTERNAL f() / ~ f()', 2, 'no fallback'],
  ['~ SEED_RANDOM(1)', 1, 'seed'],
  ['-> k.top / == k / - (top) / ~ temp n = top / {top < 3: -> k ->} / {n} / ->->', 2, 'both visits share'],
  ['~ temp x = 1/3.0 / {x + 1}', 2, 'digits'],
  ['VAR x = 0 / ~ x = "a"', 1, 'keeps one type'],
  ['VAR x = 1 / ~ x = 0.5 / ~ x = x/2', 3, 'keeps the fraction'],
  ['VAR x = true / ~ x++ / {x}', 3, 'shown as a number'],
  ['LIST l = a, b / VAR m = () / {LIST_ALL(m)} / ~ m = a', 3, 'While this is empty'],
  ['<- k(1) / <- k(2) / -> DONE / == k(n) / + [{n}] -> END', 5, 'twice'],
  ['* [a] A<> / * [b] B / - {!x} / C', 4, 'new line'],
])('%s is reported at line %i', (text, line, reason) => {
  const story = imported(script(text));
  expect(story.skipped).toContainEqual({ file: 'story.ink', line, reason: expect.stringContaining(reason) });
  expect(story.text).toContain(`(story.ink:${line})`);
  expect(story.errors).toEqual([]);
});

test('each included file is a chapter, however its name and lines were typed', async () => {
  const story = imported({
    'parts/Two.ink': 'Second\r\n== far\r\nFar # tag\r\n-> END',
    'main.ink': '# title: The Way\nINCLUDE parts\\two.ink\nFirst -> far',
  });
  expect([story.title, ...story.chapters.keys()]).toEqual([
    'The Way',
    'chapters/01-main.story',
    'chapters/02-Two.story',
  ]);
  expect(story.skipped.at(-1)).toMatchObject({ file: 'parts/Two.ink', line: 3 });
  expect(await story.play(route(1))).toEqual(['Second', 'First Far']);
});

test.each([
  [{ 'a.ink': 'Hi\n-> nowhere' }, /^a\.ink:2: .*nowhere/],
  [{ 'a.ink': 'INCLUDE b.ink', 'b.ink': '\n\n~ x = 1' }, /^b\.ink:3: /],
  [{ 'a.ink': 'INCLUDE b.ink' }, /includes b\.ink, which is not/],
  [{ 'a.ink': 'INCLUDE a.ink' }, /Recursive INCLUDE/],
  [{ 'a.ink': 'A', 'b.ink': 'B' }, /several ink stories there: a\.ink, b\.ink/],
  [{ 'a.ink': `{1:\n${'- 1: a\n'.repeat(600)}}` }, /at most 500 branches/],
  [{ 'a.ink': '{'.repeat(50) }, /^a\.ink:1: Brackets nest/],
  [{ 'a.ink': `${'* '.repeat(200)}deep` }, /^a\.ink:1: .* choices 30/],
])('broken story %# is refused with its cause', (files, message) => {
  expect(() => imported(files)).toThrow(Refusal);
  expect(() => imported(files)).toThrow(message);
});
