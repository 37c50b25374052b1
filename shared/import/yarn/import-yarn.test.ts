import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../refusal.ts';
import { read } from '../../runtime/testing/scripts.ts';
import { cataloguesOf } from '../catalogues.ts';
import { imported } from './testing/play.ts';

function node(title: string, body: string, ...headers: string[]) {
  return [`title: ${title}`, ...headers, '---', body, '===', ''].join('\n');
}

function start(body: string, ...others: string[]) {
  return imported({ 'a.yarn': [node('Start', body), ...others].join('') });
}

/** What a reader gets of a story that came over with nothing to report. */
async function played({ story, skipped }: ReturnType<typeof start>, ...picks: number[]) {
  expect(skipped).toEqual([]);
  return (await read(story, picks)).join('|');
}

test('a script reads as its author would have written it', () => {
  const script = `// The ferry leaves at dusk.
title: Start
position: 10,20
tags: harbour
---
/// In the purse.
<<declare $coins = 3>>
Old Wren: [b]Two[/b] coins. #gruff

-> Pay <<if $coins >= 2>>
    <<set $coins -= 2>> // No change given.
    <<jump Ferry>>
-> Haggle <<once>>
    <<jump Start>>
===
title: Ferry
---
<<wait 1.5>>
<<splash big>>
You have {$coins} left.
===`;
  expect(imported({ 'the ferry.yarn': script }).text).toBe(`chapter The ferry

character old_wren "Old Wren"

// In the purse.
var coins = 3

// The ferry leaves at dusk.
// tags: harbour
scene Start
  choice
    // #gruff
    old_wren: [b]Two[/b] coins.
    * {if coins >= 2} Pay
      // No change given.
      set coins -= 2
      jump Ferry
    * {once} Haggle
      jump Start
    * {else}
  end

scene Ferry
  wait 1.5
  // TODO <<splash>> is a command of the game's own code (the ferry.yarn:19)
  // <<splash big>>
  > You have {coins} left.
  end
`);
});

test.each([
  ['true or false and false', 'False'],
  ['!true is false', 'True'],
  ['true xor true || 1 lt 2 ^ false', 'True'],
  ['2 + 3 * -$n % 4 - (1 - 2)', '0'],
  ['5.5 % 4', '2'],
  ['1 / 3', '0.33333334'],
  ['0.1 + 0.2', '0.3'],
  ['$n / 2', '2.5'],
  ['$n / 10', '0.5'],
  ['round($n / 2) + round(3.5) * 10 + round(-1.5) * 100', '-158'],
  ['round_places($n / 3, 2)', '1.67'],
  ['inc(1.5) + inc($n) + dec($n) + dec(1.5)', '13'],
  ['int(-1.5) + floor(-1.5) + ceil(1.5) + decimal(1.25)', '-0.75'],
  ['min($n, 2) + max($n, 2) + dice(1) + random_range(4, 4)', '12'],
  ['random() < 1 and random_range_float(2, 3) >= 2', 'True'],
  ['string($n) + string($n > 1) + "\\"}" + format_invariant(0.5)', '5True"}0.5'],
  ['number("1.5") + number(true)', '2.5'],
  ['bool($n) and bool("True") and not bool(0)', 'True'],
  ['format("{0} kg", $n)', '5 kg'],
  ['visited("Nowhere")', 'False'],
])('{%s} shows as %s', async (expression, shown) => {
  expect(await played(start(`<<declare $n = 5>>\n{${expression}}`))).toBe(`${shown}|END`);
});

test.each([
  ['every way to set', '<<set $n to 7>><<set $n *= 2>>\n<<set $n %= 5>>\n<<set $n /= 2>>\n<<set $n += 1>>\n{$n}', '3'],
  [
    'types that follow from use',
    '{$a}, {$b}, {$c}.\n<<if $a == $d and $b>>\n<<endif>>\n<<set $d = $d - 1>>',
    '0, False, .',
  ],
  ['a smart variable', '<<declare $rich = $gold > 9>>\n{$rich}\n<<set $gold = 10>>\n{not $rich}', 'False|False'],
  [
    'enums that share a case',
    '<<enum A>>\n<<case Up>>\n<<case Off>>\n<<endenum>>\n<<enum B>>\n<<case Off = 7>>\n<<endenum>>\n<<declare $b = .Off as B>>\n<<set $a = A.Off>>\n{$a} {$b} {$a == .Off}',
    '1 7 True',
  ],
  ['branches on one line', '<<if false>>\n<<elseif(1 > 0)>> Yes\n<<else>> No\n<<endif>>', 'Yes'],
  ['escapes and comments', 'A \\#1 \\{b\\} \\[c\\] a/b <3 ^abcdef // gone', 'A #1 {b} [c] a/b <3 ^abcdef'],
  ['overlapping styles', '[b]a[i]b[/b]c[/] [pause=5/] d [nomarkup][e][/nomarkup]', 'abc d [e]'],
  ['a computed speaker', '<<set $who = "Io">>\n{$who}: At 10:30.\nAt 10:30.', 'Io: At 10:30.|At 10:30.'],
  [
    'plurals and ordinals',
    '<<set $n = 12>>\n[plural value={$n} one="an egg" other="% eggs"/], [ordinal value={$n} two="%nd" other="%th" /], [select value={$n > 1} true="yes" false="no"/]',
    '12 eggs, 12th, yes',
  ],
  ['an enum that is only compared', '<<enum A>><<case Up>><<case Off>><<endenum>>\n{$a == .Up}', 'True'],
  ['an enum added to a number', '<<enum A>><<case Up = 4>><<endenum>><<declare $n = 1>><<set $n += A.Up>>{$n}', '5'],
  ['a stop', 'A\n<<stop>>\nB', 'A'],
])('%s', async (_, body, told) => {
  expect(await played(start(body))).toBe(`${told}|END`);
});

test('a blank line parts two groups of options, and a comment does not', async () => {
  const story = start('-> A\n\t-> B\n\t-> C\n\t\tc\n// more\n-> D\n\n-> E <<if false>>\nF');
  expect(await played(story, 1, 2)).toBe('? A / D|? B / C|c|F|END');
});

test('once plays once, in all its forms', async () => {
  const body = `<<once>>\nA\n<<else>>\nB\n<<endonce>>\nC <<once if visited("Start")>>
-> D <<once if true>>\n  <<jump Start>>\n-> E <<once>>\n  <<jump Start>>`;
  expect(await played(start(body), 1, 1)).toBe('A|? D / E|B|C|? E|B|END');
});

test('a visit counts when it ends, and a jump ends every detour under way', async () => {
  const count = '{visited_count("Hall")}{visited_count("Nook")}';
  const story = start(
    '<<detour Nook>>\n<<detour Hall>>\n<<detour Hall>>\nNever',
    node('Hall', `<<detour Nook>>\nHall ${count}`),
    node('Nook', `Nook ${count}\n<<if visited_count("Nook") == 2>>\n<<jump Nook>>\n<<endif>>`),
  );
  expect(await played(story)).toBe('Nook 00|Nook 01|Hall 02|Nook 12|Nook 23|END');
});

test('a jump goes to a computed name', async () => {
  const story = start('<<set $to = "B">>\n<<detour {$to}>>\n<<jump {"A" + $to}>>', node('B', 'b'), node('AB', 'ab'));
  expect(await played(story)).toBe('b|ab|END');
});

test('a group that never has a choice to make is plain branches', async () => {
  const story = start(
    '=> A <<if $n == 1>>\n=> B <<if $n == 0>>\n  b\n<<detour G>>',
    node('G', 'g', 'when: once if $n > 0'),
  );
  expect(await played(story)).toBe('B|b|END');
});

test.each([
  ['=> A\n=> B\n=> C', [], 'ABCABC'],
  ['=> A\n=> B <<once>>\n=> C <<if visited("Start") and true>>', [], 'BCACAC'],
  ['<<detour G>>', [node('G', 'A', 'when: always'), node('G', 'B', 'when: not $shut', 'when: true')], 'BABABA'],
])('a group takes the least seen, then the most specific, and says so: %j', async (group, others, order) => {
  const { story, skipped } = start(`${group}\n<<if visited_count("Start") < 5>>\n<<jump Start>>\n<<endif>>`, ...others);
  expect((await read(story)).join('')).toBe(`${order}END`);
  expect(skipped.map(({ reason }) => reason)).toEqual([expect.stringContaining('how Yarn picks')]);
});

test.each([
  ['<<if lit("lamp")>>\nA\n<<endif>>', 'taken as false: lit()'],
  ['-> A <<if lit()>>', 'taken as true'],
  ['You have {gold()}.', 'gold()'],
  ['<<call ring(1)>>', "game's own code"],
  ['[wave]Hello[/wave]', '[wave]'],
  ['{$n / 3}', '7 digits'],
  ['{round(dice(6) / 2)}', 'even side'],
  ['<<set $s = "[b]">>{$s}', 'markup in this value'],
  ['<<wait {$n}>>', 'fixed number'],
  ['<<jump Gone>>', 'no node "Gone"'],
  ['<<set $n = 1 +>>', 'cannot be read'],
  ['<<set $n = 1>><<set $n = "a">>', 'another type'],
  ['<<declare $a = $a + 1>>', 'levels deep'],
  ['Go <<jump Start>>', 'only a condition'],
  ['-> A\n  a\n\n  b', 'empty line'],
  ['[[Go|Start]]', 'Yarn Spinner 1'],
])('%j is reported where it stood', (body, reason) => {
  const { skipped, text } = start(body);
  expect(skipped).toEqual([{ file: 'a.yarn', line: 3, reason: expect.stringContaining(reason) }]);
  expect(text).toContain(`// TODO ${skipped[0]!.reason} (a.yarn:3)`);
});

test.each([
  [node('A', '<<if true>>'), 'a.yarn:3: This <<if>> never closes'],
  [node('A', '<<endif>>'), 'a.yarn:3: This <<endif>> belongs to no open block'],
  ['title: A\n---\nHello', 'a.yarn:1: This node is not whole'],
  ['tags: x\n---\n===', 'no title'],
  [node('A', '<<if true>>\n'.repeat(50)), 'over 40 deep'],
  [node('A', 'a'.repeat(10_001)), 'over 10000 characters'],
  ['', 'no Yarn node'],
])('a broken script is refused: %#', (script, message) => {
  expect(() => imported({ 'a.yarn': script })).toThrow(message);
});

test('smart variables that double at each step are reported', () => {
  const steps = Array.from({ length: 25 }, (_, at) => `<<declare $a${at + 1} = $a${at} / $a${at} / 3>>`);
  const { skipped } = start(['<<declare $a0 = 1 / 3>>', ...steps].join('\n'));
  expect(skipped.at(-1)!.reason).toContain('over 1000 parts');
});

test('line ends and trailing spaces change nothing', () => {
  const script = node('Start', 'Io: Hm.\n-> A\n\tB\n\n-> C');
  const { text } = imported({ 'a.yarn': script });
  expect(imported({ 'a.yarn': script.replaceAll('\n', ' \r\n') }).text).toBe(text);
});

test('a line keeps the id of its tag when its words change', () => {
  const idOf = (words: string) => /\^\w{6}$/m.exec(start(`${words} #line:0a1b2c3`).text)![0];
  expect(idOf('Hello')).toBe(idOf('Io: Goodbye'));
});

test('a project brings its own scripts and its translations', async () => {
  const result = imported({
    'talk/Game.yarnproject': JSON.stringify({
      sourceFiles: ['**/*.yarn'],
      excludeFiles: ['drafts/*'],
      localisation: { fr: { strings: './fr.csv' } },
    }),
    'talk/a.yarn': node('End', 'Cook: {$n} pies. #line:pies'),
    'talk/b.yarn': node('Start', '<<set $n = 2>>\n<<jump End>>'),
    'talk/drafts/c.yarn': 'unfinished',
    'talk/fr.csv': 'language,id,text\nfr,line:pies,"Chef: Oh, {0} tartes."\nfr,line:gone,Parti\n',
  });
  expect([...result.chapters.keys()]).toEqual(['chapters/01-b.story', 'chapters/02-a.story']);
  expect(await read(result.story)).toEqual(['Cook: 2 pies.', 'END']);
  expect(result.skipped).toMatchObject([{ file: 'talk/fr.csv', line: 3 }]);
  const { files, skipped } = cataloguesOf(result.story, result.translations);
  expect(skipped).toEqual([]);
  expect(files.get('translations/fr.po')).toMatch(/msgstr "Chef"[^]*msgstr "Oh, \{n\} tartes\."/);
});

test('any script is refused or becomes a story without errors', async () => {
  const atom = fc.constantFrom(
    ...'$a $b $if 1 0 -2.5 "A" "[" true .X E.X dice(2) f() visited("A") visited_count($b) has_any_content("G") round($a)'.split(
      ' ',
    ),
  );
  const term = fc.oneof(
    atom,
    fc.tuple(atom, fc.constantFrom('+', '/', '==', 'and', '<', '('), atom).map((parts) => parts.join(' ')),
  );
  const forms = `Io: {@}|{@}: a|-> {@}|-> a <<once if @>>|=> a <<if @>>|=> b|a <<once>> #line:a|<<set $a = @>>|<<set $b += @>>|<<declare $b = @>>|<<jump {@}>>|<<detour A>>|<<detour G>>|<<jump A>>|<<return>>|<<wait {@}>>|<<if @>><<stop>><<else>><<endif>>|<<once if @>><<endonce>>|[select value={@} A="%" 1=b/]|[ordinal value={@} one=a/]|[b][color=red]{@}[/b]|<<enum E>><<case X>><<endenum>>|// a|`;
  const noise = fc.string({ unit: fc.constantFrom(...'<>{}[]\\"#/:-= a^|$'.split('')), maxLength: 8 });
  const statement = fc
    .tuple(fc.constantFrom(...forms.split('|')), term)
    .map(([form, value]) => form.replace('@', () => value));
  const line = fc.tuple(fc.constantFrom('', '', '  ', '\t'), fc.oneof({ arbitrary: statement, weight: 6 }, noise));
  const body = fc.array(line, { maxLength: 8 }).map((lines) => lines.map((parts) => parts.join('')).join('\n'));
  await fc.assert(
    fc.property(body, body, body, term, (first, second, third, when) => {
      try {
        start(first, node('A', second), node('G', third, `when: ${when}`), node('G', 'g', 'when: once'));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 9, numRuns: 600 },
  );
});
