import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadParser } from '../../../electron/language/load-parser.ts';
import { Story } from '../../story/story.ts';
import { importRenpy } from './import-renpy.ts';

const parser = await loadParser();
const CAST = 'define e = Character("Eve", image="eve")\ndefault n = 0\ndefault s = ""\ndefault b = False\n';
const FILES = [
  'images/bg Old Park.JPG',
  'images/cast/eve red sad.png',
  'images/eve calm.png',
  'audio/Main Theme.ogg',
  'audio/ding.wav',
];

function imported(script: string, tolerated: string[] = []) {
  const result = importRenpy(parser, { files: ['script.rpy', ...FILES], read: () => script });
  const [[file, text]] = result.chapters;
  const story = new Story(parser);
  story.update({ start: result.start, chapters: [{ file, text }] });
  expect(
    story.diagnostics().filter(({ severity, code }) => severity === 'error' && !tolerated.includes(code)),
    text,
  ).toEqual([]);
  return { ...result, text };
}

/** What statements inside a label become. */
function translated(body: string) {
  const { text, skipped } = imported(`${CAST}label start:\n${body.replace(/^/gm, '    ')}\n`);
  const story = text
    .split('scene start\n')[1]
    .replace(/^ {2}/gm, '')
    .replace(/\n?(?:end|return)\n$/, '');
  return { story, skipped };
}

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
    'if n != 0 and not (s != "")\n  > A\nelif 0 < n and n <= 3\n  wait 0\nelse\n  > B',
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
])('%s', (renpy, story) => expect(translated(renpy)).toEqual({ story, skipped: [] }));

test.each([
  ['$ items.append(1)', ''],
  ['python:\n  n = 1', '//   n = 1'],
  ['$ n = "one"', ''],
  ['$ n = n or 1', ''],
  ['jump nowhere', ''],
  ['voice "a.ogg"', ''],
  ['show screen map', ''],
  ['show eve calm at bounce', 'show eve calm'],
  ['"{size=40}Big{/size}"', '> Big'],
  ['if n in seen:\n  "Kept."', 'if false\n  > Kept.'],
])('%s is reported and kept as a TODO', (renpy, kept) => {
  const { story, skipped } = translated(renpy);
  expect(skipped).toEqual([{ file: 'script.rpy', line: 6, reason: expect.any(String) }]);
  expect(story).toBe(
    [`// TODO ${skipped[0].reason} (script.rpy:6)`, `// ${renpy.split('\n')[0]}`, kept].join('\n').trim(),
  );
});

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
      default x = None;define x = 2;"[x][y]";define who = Character("W");# note`.split(/;|\n */),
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
