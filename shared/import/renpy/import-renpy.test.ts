import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../refusal.ts';
import { CAST, imported, translated } from './testing/scripts.ts';

test.each([
  ['"A  \\"quiet\\"\n  night." # hush', '// hush\n> A "quiet" night.'],
  ['e "{b}50%% {i}off{/i}{/b}{w} [[sic] {{x}\\nthen"', 'e: [b]50% [i]off[/i][/b][pause] \\[sic\\] \\{x\\}[br]then'],
  ['e "{color=#f00}[n] [s!t] [b] # ^abc123"', 'e: [color=#f00]{n} {s} {b ? "True" : "False"} # \\^abc123[/color]'],
  ['e sad "Oh."\nextend " No."', 'e (red_sad): Oh.\n+ No.'],
  ['"Old Man" "Hm."\ncentered "Later"', 'old_man: Hm.\ntitle Later'],
  ['e """\nOne\nline.\n\nTwo.\n"""', 'e: One line.\ne: Two.'],
  ['$ n += 2\n$ n *= n - 1\n$ s += "x"', 'set n += 2\nset n = n * (n - 1)\nset s = s + "x"'],
  ['$ n = n // 2 if b else renpy.random.randint(1, 6)', 'set n = b ? floor(n / 2) : random(1, 6)'],
  ['$ n = -n % 3', 'set n = (-n % 3 + 3) % 3'],
  [
    'if n and not s:\n  "A"\nelif 0 < n <= 3:\n  pass\nelse:\n  "B"',
    'if n != 0 and s == ""\n  > A\nelif 0 < n and n <= 3\n  wait 0\nelse\n  > B',
  ],
  [
    'menu ask:\n  e "Well?"\n  "Again" if b:\n    jump ask',
    'label ask\nchoice\n  e: Well?\n  * {if b} Again\n    jump .ask\n  * {else}',
  ],
  [
    'scene bg old park\nshow eve sad red at left\nwith Dissolve(2)',
    'background old_park\nshow eve red_sad at left with dissolve 2',
  ],
  [
    'scene black\nshow eve calm with fade\nhide eve with vpunch',
    'background "#000" with dissolve 0\nshow eve calm with fade 1\nhide eve\neffect shake',
  ],
  [
    'play music "main theme.ogg" fadein 2\nplay sound ding\nstop music\npause 1.5',
    'music Main_Theme fade 2\nsound ding\nmusic stop\nwait 1.5',
  ],
  [
    'python:\n  n = 1\n  if b:\n    renpy.pause(2)\n  renpy.quit()\n"After."',
    'set n = 1\nif b\n  wait 2\nend\n> After.',
  ],
  ['$ b = s in ("ab",) or s in ("ab")', 'set b = s == "ab" or contains("ab", s)'],
  ['menu:\n  "One."\n  "Two."\n  "Go":\n    pass', 'choice\n  > One.[br]Two.\n  * Go'],
  ['while n < 3:\n  $ n += 1', 'label loop\nif n < 3\n  set n += 1\n  jump .loop'],
  ['if renpy.random.random() < 0.25:\n  pause', 'if random(1, 100) <= 25\n  wait'],
  ['$ s = renpy.random.choice(["a", "b"])', 'set s = random(1, 2) == 1 ? "a" : "b"'],
  ['$ s = renpy.input("Who?", default="Al").strip() or "Bo"', 'set s = "Al"\nask s "Who?"\nset s = s != "" ? s : "Bo"'],
  ['"{rb}東{/rb}{rt}ひがし{/rt}{alt}east{/alt}"', '> [ruby=ひがし]東[/ruby]'],
  ['e "Un"\nextend "done"', 'e: Un[pause][join]\n> done'],
  ['show eve calm\ne @ sad "Oh."', 'show eve calm\ne (red_sad): Oh.\nshow eve calm'],
  ['show eve calm at left\nhide eve\nshow eve calm', 'show eve calm at left\nhide eve\nshow eve calm at center'],
  ['show eve calm:\n  xalign 1.0 yalign 1.0', 'show eve calm at right'],
  ['show eve calm\nshow bg old park with fade', 'show eve calm\nbackground old_park\nshow eve with fade 1'],
  [
    'scene black\nplay sound ding\nwith dissolve\nwith Pause(1)',
    'background "#000"\nsound ding\nbackground "#000" with dissolve\nwait 1',
  ],
  ['$ renpy.music.play("audio/ding.wav", fadein=1)', 'music ding fade 1'],
])('%s', (renpy, story) => expect(translated(renpy)).toEqual({ story, skipped: [] }));

test.each([
  ['$ items.append(1)', ''],
  ['"Al" "Hi." with fade', 'al: Hi.'],
  ['stranger "Hi."', 'stranger: Hi.'],
  ['python:\n  go()', '//   go()'],
  ['$ s = renpy.input("Name?", length=4)', 'set s = ""\nask s "Name?"'],
  ['queue music ding', 'music ding'],
  ['"[n:.2f]"', '> {n}'],
  ['jump expression s', ''],
  ['show eve calm at Position(xpos=300)', 'show eve calm at center'],
  ['$ n = "one"', ''],
  ['$ n = n or "one"', ''],
  ['jump nowhere', ''],
  ['voice "a.ogg"', ''],
  ['show screen map', ''],
  ['show eve calm at bounce', 'show eve calm at center'],
  ['"{size=40}Big{/size}"', '> Big'],
  ['if n in seen:\n  "Kept."', 'if false\n  > Kept.'],
])('%s is reported and kept as a TODO', (renpy, kept) => {
  const { story, skipped } = translated(renpy);
  expect(skipped).toEqual([{ file: 'script.rpy', line: 6, reason: expect.any(String) }]);
  expect(story).toBe(
    [`// TODO ${skipped[0].reason} (script.rpy:6)`, `// ${renpy.split('\n')[0]}`, kept].join('\n').trim(),
  );
});

test.each([
  ['transform aside:\n  xcenter 0.1\n', 'show eve calm at aside', 'show eve calm at 10%'],
  ['define slow = Dissolve(time=3)\n', 'scene black with slow', 'background "#000" with dissolve 3'],
  [
    'init python:\n  renpy.music.register_channel("rain", loop=True)\n  drops = 2\n',
    'play rain ding\nstop rain',
    'ambience ding\nambience stop',
  ],
  ['define audio.bell = "audio/ding.wav"\n', 'play sound bell', 'sound ding'],
  ['default love = {"al": 0}\n', '"[love[al]]"', '> {love_al}'],
  ['default asked = set()\n', 'menu:\n  set asked\n  "Why?":\n    pass', 'choice\n  * {once} Why?\n  * {else}'],
])('after %s, %s', (head, renpy, story) => expect(translated(renpy, head)).toEqual({ story, skipped: [] }));

test('a recording is kept under the id of its line', () => {
  const { text, assets, skipped } = imported('label start:\n  voice "ding.wav"\n  scene black\n  "Hi."\n  "Bye."\n');
  expect(skipped).toEqual([]);
  expect(text).toContain('> Hi. ^v00001\n  > Bye.\n');
  expect(assets.get('assets/voice/en/v00001.wav')).toBe('audio/ding.wav');
});

test("a transition of the game's own is reported once and marked at each use, and one of Ren'Py's is noted", () => {
  const { text, skipped, notes } = imported(
    'label start:\n' + ['swirl', 'blinds', 'swirl'].map((name) => `  scene black with ${name}\n`).join(''),
  );
  expect(skipped).toMatchObject([{ line: 2 }]);
  expect(text.match(/with dissolve \/\/ swirl$/gm)).toHaveLength(2);
  expect(notes).toEqual([expect.stringContaining('blinds plays as wipe')]);
});

test('a pose or position that depends on the route is reported', () => {
  const parted = 'if b:\n  show eve calm at left\nelse:\n  show eve sad at left\n  hide eve\n';
  expect(translated(`${parted}e @ calm "Hm."\nshow eve calm`).skipped).toMatchObject([{ line: 11 }, { line: 12 }]);
});

test('a very small number is written out in digits', () => {
  const { story, skipped } = translated('$ n = 0.0000001');
  expect({ story, skipped }).toEqual({ story: 'set n = 0.0000001', skipped: [] });
});

test('any text is refused or gives a story that parses', async () => {
  const piece = fc.constantFrom(
    ...`$ |n|s|e|x| = | += |(|)|[|]|{|}|"|"a"|f"{n}"|,|.|:|%|-| in | is |None| or |not | if | else |1|.5|@|!u|\n  |\n    |renpy.input(|renpy.call(|.append(|.strip()|show |expression |call |jump |return |menu|with |at |play music |voice |default |define |label |while |python|set |image |transform `.split(
      '|',
    ),
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 14, size: 'max' }), (pieces) => {
      try {
        imported(`${CAST}default x = []\nlabel start:\n  ${pieces.join('')}\n`, [
          'unknown-scene',
          'unknown-variable',
          'unknown-character',
        ]);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['(', '1', ')'],
  ['"{0}{0}".format(', '""', ')'],
  ['round(', '.5', ' * .5)'],
  ['(', 's', ' or s)'],
  ['set(', '', ')'],
])('%s nested deep is dealt with at once', (open, core, close) => {
  for (const depth of [30, 400, 20_000]) {
    expect(translated(`$ x = ${open.repeat(depth)}${core}${close.repeat(depth)}`).skipped.length).toBeLessThan(2);
  }
});

test('a file with a zero byte is refused', () => expect(() => imported('label start:\0')).toThrow('zero byte'));

test('labels run on into each other, and the end of a file returns', () => {
  const { text } = imported(
    'label start:\n  call aside from _a\nlabel .more:\n  $ met = True\n# An aside.\nlabel aside:\n"Hi."\n',
  );
  expect(text).toBe(
    'chapter Script\n\nvar met = false\n\nscene start\n  call aside\n  label more\n  set met = true\n  jump aside\n\n// An aside.\nscene aside\n  > Hi.\n  return\n',
  );
});

test('an init block sets starting values wherever it stands', () => {
  const { text, skipped } = imported('label start:\n  "%(lives)d left"\ninit:\n  $ lives = 2 + 1\n');
  expect(skipped).toEqual([]);
  expect(text).toContain('var lives = 2 + 1\n\nscene start\n  > {lives} left\n  end\n');
});

test('a label that only the engine calls is reported', () => {
  expect(imported('label start:\n  return\nlabel splashscreen:\n  return\n').skipped).toMatchObject([{ line: 3 }]);
});

test('a BOM, CRLF and tabs change nothing', () => {
  const script = `${CAST}label start:\n    if b:\n        e "Hi."\n`;
  expect(imported(`\ufeff${script.replaceAll('\n', '\r\n').replaceAll('    ', '\t')}`)).toEqual(imported(script));
});

test('files come over under the names that the story uses, unused ones too', () => {
  expect([...imported('label start:\n  play sound ding\n').assets.keys()].sort()).toEqual([
    'assets/backgrounds/old_park.jpg',
    'assets/music/Main_Theme.ogg',
    'assets/sounds/ding.wav',
    'assets/sprites/eve/calm.png',
    'assets/sprites/eve/red_sad.png',
  ]);
});

test('any run of statements at any depths gives a story that parses and has no dead end', async () => {
  const line = fc.constantFrom(
    ...`label a:;label .b:;menu:;menu m:;"Pick":;"Pick" if b:;"":;if b:;elif n:;else:;while b:;init:;jump a;jump .b
      call m;return;pass;e "Hi";extend " so";"{/b}{i}|";who "?";with fade;show eve;$ x = 1;$ x = "s";$ y = x
      default x = None;define x = 2;"[x][y]";define who = Character("W");# note
label p(x, y=2):;call p(1);jump p;return n;$ n = _return;python:;n = 2;set bag;$ bag.add("k");default bag = set()`.split(
      /;|\n */,
    ),
  );
  const script = fc.array(fc.tuple(fc.nat(3), line), { maxLength: 14, size: 'max' });
  // Most of these are not valid Ren'Py, so a name may be declared only inside a block that is skipped.
  const tolerated = ['unknown-scene', 'unknown-variable', 'unknown-character'];
  await fc.assert(
    fc.property(script, (lines) => {
      imported(`${CAST}label start:\n${lines.map(([depth, text]) => '  '.repeat(depth) + text).join('\n')}`, tolerated);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
