import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { realStory } from '../../e2e/testing/stories.ts';
import { readProject } from '../project/read-project.ts';
import { makeFolder } from '../project/testing/projects.ts';
import { greenroomJson } from './testing/greenroom.ts';

const question = realStory('renpy/the-question/game');
const rpg = realStory('renpy/learn-to-code-rpg/game');

function imported(source: string) {
  const dir = join(makeFolder(), 'story');
  return { dir, ...greenroomJson('import', source, dir) };
}

/** Every route of a simple script, by walking its lines. It shares nothing with the importer. */
function routesOf(script: string) {
  const lines = script
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
  const names = Object.fromEntries(
    [...script.matchAll(/define (\w+) = Character\(_\("(.*?)"/g)].map((match) => match.slice(1)),
  );
  const plain = (text: string) =>
    text
      .replace(/\{.*?\}/g, '')
      .replaceAll('\\"', '"')
      .replace(/ +/g, ' ');
  function walk(label: string, steps: object[], flags: string[], picks: number[]) {
    for (let at = lines.indexOf(`label ${label}:`); ; at++) {
      const line = lines[at];
      const [, who, text] = /^(?:(\w) )?"(.*)"$/.exec(line) ?? [];
      if (text) steps = [...steps, { type: 'line', speaker: names[who] ?? null, text: plain(text) }];
      if (line === 'return') return [{ picks, steps: [...steps, { type: 'end' }] }];
      if (line.startsWith('jump ')) return walk(line.slice(5), steps, flags, picks);
      if (/^\$ \w+ = True$/.test(line)) flags = [...flags, line.split(' ')[1]];
      if (line.startsWith('if ') && !flags.includes(line.slice(3, -1))) at++;
      if (!line.endsWith('":')) continue;
      const options: string[] = [];
      while (lines[at + 2 * options.length].endsWith('":'))
        options.push(plain(lines[at + 2 * options.length].slice(1, -2)));
      return options.flatMap((_, index) =>
        walk(lines[at + 2 * index + 1].slice(5), [...steps, { type: 'choice', options, picked: index + 1 }], flags, [
          ...picks,
          index + 1,
        ]),
      );
    }
  }
  return walk('start', [], [], []);
}

test.skipIf(!question)('The Question comes over whole, and every route reads as its script does', () => {
  const { dir, status, skipped } = imported(question);
  expect({ status, skipped }).toEqual({ status: 0, skipped: [] });
  const script = readFileSync(join(question, 'script.rpy'), 'utf8');
  const neverShown = readdirSync(join(question, 'images')).filter((file) => !script.includes(file.split('.')[0]));
  expect(greenroomJson('check', dir)).toMatchObject({
    status: 0,
    diagnostics: neverShown.map(() => ({ code: 'unused-asset' })),
  });

  const routes = routesOf(script);
  expect(routes).toHaveLength(3);
  for (const { picks, steps } of routes)
    expect(greenroomJson('play', dir, '--choices', picks.join()).steps).toMatchObject(steps);

  const { assets, chapters } = readProject(dir);
  const contents = (root: string, files: string[]) =>
    files.map((file) => readFileSync(join(root, file), 'base64')).sort();
  const media = readdirSync(question, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.(png|jpg|opus)$/.test(file),
  );
  expect(
    contents(
      dir,
      assets.map(({ file }) => file),
    ),
  ).toEqual(contents(question, media));
  expect(chapters[0].text).not.toMatch(/^ *(?:>|\w+:|\*|scene) (?!.* \^\w{6}$)/m);
});

test.skipIf(!rpg)('92% of a game full of Python comes over, with a TODO for the rest', () => {
  const { dir, status, statements, skipped } = imported(rpg);
  expect(status).toBe(0);
  expect(statements / (statements + skipped.length)).toBeGreaterThanOrEqual(0.92);
  const todos = readProject(dir).chapters.flatMap(({ text }) => text.match(/^ *\/\/ TODO .*\.rpy:\d+\)$/gm) ?? []);
  expect(todos).toHaveLength(skipped.length);
  expect(greenroomJson('check', dir).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('neither a link nor a path leads out of the game', () => {
  const root = makeFolder({
    'secret.png': 'secret',
    'game/images/bg room.png': 'room',
    'game/script.rpy':
      'image bg far = "../secret.png"\nlabel start:\n  scene bg far\n  scene bg near\n  scene bg room\n',
  });
  symlinkSync(join(root, 'secret.png'), join(root, 'game/images/bg near.png'));
  const { dir, notes } = imported(root);
  expect(readProject(dir).assets.map(({ file }) => file)).toEqual(['assets/backgrounds/room.png']);
  expect(notes).toEqual([expect.stringContaining('bg near.png is a link')]);
});

test.each([
  [{ 'a.rpy': 'label start:\n  "Open\n' }, 'a.rpy:2 opens a string'],
  [{ 'a.rpy': Uint8Array.of(0x23, 0xe9, 0x20) }, 'not UTF-8'],
  [{ 'a.rpyc': '' }, 'a.rpyc is compiled'],
])('a source that cannot be read leaves nothing behind: %#', (files, cause) => {
  const { dir, status, error } = imported(makeFolder(files));
  expect({ status, error }).toEqual({ status: 2, error: expect.stringContaining(cause) });
  expect(existsSync(dir)).toBe(false);
});

test('the project cannot be put inside the game', () => {
  const game = makeFolder({ 'a.rpy': 'label start:\n  "Hi."\n' });
  expect(greenroomJson('import', game, join(game, 'out')).status).toBe(2);
  expect(readdirSync(game)).toEqual(['a.rpy']);
});

test.skipIf(!question)('The Question brings its nine translations, and each reads as its source does', () => {
  const { dir } = imported(question);
  const tags = {
    french: 'fr',
    japanese: 'ja',
    korean: 'ko',
    malay: 'ms',
    russian: 'ru',
    schinese: 'zh-Hans',
    spanish: 'es',
    tchinese: 'zh-Hant',
    ukrainian: 'uk',
  };
  expect(readdirSync(join(dir, 'translations')).sort()).toEqual(
    Object.values(tags)
      .map((tag) => `${tag}.po`)
      .sort(),
  );
  const letters = (text: string) => text.replace(/\{.*?\}|\\n|[^\p{L}]/gu, '');
  for (const [name, tag] of Object.entries(tags)) {
    const source = readFileSync(join(question, 'tl', name, 'script.rpy'), 'utf8');
    // An empty translation leaves the original.
    const filled = source.replace(/old (".*")\s+new ""/g, 'new $1');
    const given = [...filled.matchAll(/^ +(?:\w |new )?"(.*)"/gm)].map(([, text]) => letters(text));
    const { steps } = greenroomJson('play', dir, '--choices', '1,2', '--language', tag);
    const read = steps.flatMap(({ text, options }) => text ?? options ?? []).map(letters);
    expect(read.length).toBeGreaterThan(50);
    expect(given).toEqual(expect.arrayContaining(read));
  }
});

test('a repeated line keeps the translation of its own scene, and one that fits no line is reported', () => {
  const block = (id: string, original: string, text: string) =>
    `translate pt_br ${id}_0123abcd:\n    # "${original}"\n    "${text}"\n`;
  const { dir, skipped } = imported(
    makeFolder({
      'script.rpy': 'label start:\n    "Right."\nlabel later:\n    "Right."\n    return\n',
      'tl/pt_br/script.rpy':
        block('later', 'Right.', '{i}Direita.{/i}') +
        block('start', 'Right.', 'Certo.') +
        block('start', 'Gone.', 'Foi.'),
    }),
  );
  expect(skipped).toEqual([{ file: 'tl/pt_br/script.rpy', line: 9, reason: expect.stringContaining('No line') }]);
  expect(greenroomJson('play', dir, '--language', 'pt-BR').steps).toMatchObject([
    { text: 'Certo.' },
    { text: 'Direita.' },
    {},
  ]);
});
