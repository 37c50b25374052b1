import { spawnSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { greenroomJson, MAIN } from '../cli/testing/greenroom.ts';
import { makeFolder, makeProjectFolder, writeFiles } from '../project/testing/projects.ts';
import { draftGame } from './draft.ts';
import { landed } from './landing.ts';

const FILES = {
  'chapters/01.story':
    'character ada "Ada"\n\nscene hall\n  background lawn\n  ambience rain\n  show ada\n  ada (glad): Hello. ^abc123\n  sound bell\n  end\n',
  'assets/backgrounds/Lawn.PNG': 'lawn',
  'assets/backgrounds/cellar.png': 'unused',
  'assets/sounds/rain.ogg': 'rain',
  'assets/sprites/ada/neutral.png': 'neutral',
  'assets/sprites/ada/glad.png': 'glad',
  'assets/sprites/ada/cross.png': 'unused',
  'assets/fonts/Été #1.woff2': 'font',
  'assets/fonts/spare.woff2': 'unused',
  'theme.css': '@font-face { font-family: Own; src: url("assets/fonts/Été %231.woff2") }',
  'notes/secret.md': 'unused',
};

async function publish(dir: string, out: string) {
  const draft = await draftGame(dir, out);
  if ('errors' in draft) throw new Error(draft.errors.join('\n'));
  await landed(draft);
  return draft.published;
}

function filesIn(dir: string) {
  const entries = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [path.slice(dir.length + 1), readFileSync(path, 'latin1')]));
}

function valueIn(out: string, part: string) {
  const last = (...values) => values.at(-1);
  return runInNewContext(readFileSync(globSync(join(out, `story/*/${part}.js`))[0], 'utf8'), {
    greenroom: { start: last, part: last },
  });
}

async function assetsOf(files) {
  const out = makeFolder();
  await publish(makeProjectFolder(files), out);
  return existsSync(join(out, 'assets')) ? filesIn(join(out, 'assets')) : {};
}

test('only used assets go in, under safe names, and missing ones are reported', async () => {
  const out = join(makeFolder(), 'new/game');
  const { warnings } = await publish(makeProjectFolder(FILES), out);
  const assets = filesIn(join(out, 'assets'));
  expect(Object.values(assets).sort()).toEqual(['font', 'glad', 'lawn', 'neutral', 'rain']);
  for (const name of Object.keys(assets)) expect(name).toMatch(/^[a-z\d-]+\.[a-z\d]+$/);
  expect(warnings).toEqual([expect.stringMatching(/^chapters\/01.story:8: .*"bell"/)]);
});

test('a bundled font goes in only for a game written in its script', async () => {
  const fontsFor = async (language: string, text: string) => {
    const manifest = JSON.stringify({ format: 1, title: 'T', start: 's', language });
    const assets = await assetsOf({ 'greenroom.json': manifest, 'chapters/1.story': `scene s\n  > ${text}\n  end\n` });
    return Object.keys(assets).join();
  };
  expect(await fontsFor('en', 'A family: 👩‍👧')).toBe('');
  expect(await fontsFor('ur', 'سلام')).toContain('nastaliq');
  expect(await fontsFor('ar', 'سلام')).toMatch(/^(?!.*(?:nastaliq|hebrew)).*naskh/);
});

test('each language has its lines and voices, and a malformed translation is reported', async () => {
  const out = makeFolder();
  const dir = makeProjectFolder({
    ...FILES,
    'translations/pt_br.po': 'msgctxt "abc123"\nmsgid "Hello."\nmsgstr "Olá."\n',
    'translations/de.po': 'this is no PO file',
    'assets/voice/pt_BR/abc123.ogg': 'voice',
  });
  const { languages, warnings } = await publish(dir, out);
  expect(languages).toEqual(['en', 'pt-BR']);
  expect(warnings.join()).toContain('translations/de.po');
  const { lines, voices } = valueIn(out, 'wording-pt-BR-0');
  expect(lines).toEqual({ abc123: ['Olá.'] });
  expect(readFileSync(join(out, voices.abc123), 'utf8')).toBe('voice');
});

test.each(['game', 'game.zip', 'game.html'])('%s is the same bytes for the same project', async (name) => {
  const [first, second] = [makeFolder(), makeFolder()];
  await publish(makeProjectFolder({ ...FILES, 'chapters/02.story': 'scene old\n  end\n' }), join(first, name));
  await publish(makeProjectFolder(FILES), join(first, name));
  await publish(makeProjectFolder(FILES), join(second, name));
  expect(readdirSync(first)).toEqual([name]);
  expect(filesIn(first)).toEqual(filesIn(second));
});

test("a game's id outlives edits and a new title", async () => {
  const idOf = async (id: string, title: string) => {
    const out = makeFolder();
    const manifest = JSON.stringify({ format: 1, id, title, start: title });
    await publish(makeFolder({ 'greenroom.json': manifest, 'chapters/1.story': `scene ${title}\n  end\n` }), out);
    return valueIn(out, 'index').id;
  };
  expect(await idOf('one', 'dusk')).toBe(await idOf('one', 'dawn'));
  expect(await idOf('one', 'dusk')).not.toBe(await idOf('two', 'dusk'));
});

test("the writer's own files survive a new edition, or stop it", async () => {
  const [dir, out] = [makeProjectFolder(FILES), makeFolder({ '.git/HEAD': 'main' })];
  await publish(dir, out);
  writeFiles(out, { CNAME: 'mine' });
  await publish(dir, out);
  expect(filesIn(out)).toMatchObject({ CNAME: 'mine', '.git/HEAD': 'main' });

  for (const file of ['assets/mine.png', 'index.html']) {
    const edition = makeFolder();
    await publish(dir, edition);
    writeFiles(edition, { [file]: 'mine' });
    const before = filesIn(edition);
    await expect(publish(dir, edition)).rejects.toThrow(`${file} was made or changed outside`);
    expect(filesIn(edition)).toEqual(before);
  }
});

test('a kill at any step of publishing leaves one whole edition, and the next run clears up', async () => {
  const chapter = 'scene hall\n  background yard\n  end\n';
  const earlier = makeProjectFolder(FILES);
  const later = makeProjectFolder({ 'chapters/1.story': chapter, 'assets/backgrounds/yard.png': 'yard' });
  const editions = [];
  for (const dir of [earlier, later]) editions.push(filesIn((await publish(dir, makeFolder())).path));

  const played = new Set();
  for (let step = 1, isKilled = true; isKilled; step++) {
    const { path: out } = await publish(earlier, makeFolder());
    const doomed = ['--import', new URL('testing/kill-at-step.ts', import.meta.url).href, MAIN, 'publish', later, out];
    isKilled = spawnSync(process.execPath, doomed, { env: { ...process.env, STEP: String(step) } }).status !== 0;
    const left = filesIn(out);
    const edition = editions.find((files) => files['index.html'] === left['index.html']);
    played.add(edition);
    expect(Object.keys(left)).toEqual(expect.arrayContaining(Object.keys(edition)));
    for (const file in edition) if (file.includes('/')) expect(left[file]).toBe(edition[file]);
    await publish(step % 2 ? earlier : later, out);
    expect(filesIn(out)).toEqual(editions[step % 2 ? 0 : 1]);
  }
  expect(played.size).toBe(2);
});

test('nothing that Greenroom did not make is replaced', async () => {
  const dir = makeProjectFolder(FILES);
  const out = makeFolder({ 'site/index.html': 'mine', 'a.html': 'mine', 'a.zip': 'mine', plain: 'mine' });
  mkdirSync(join(out, 'folder.zip'));
  await publish(dir, join(out, 'added.zip'));
  const zipped = unzipSync(readFileSync(join(out, 'added.zip')));
  expect(zipped).toHaveProperty(['index.html']);
  writeFileSync(join(out, 'added.zip'), zipSync({ ...zipped, 'credits.txt': strToU8('mine') }));
  await publish(dir, join(out, 'edited.html'));
  writeFileSync(join(out, 'edited.html'), readFileSync(join(out, 'edited.html'), 'utf8').replace('Test', 'Mine'));
  const before = filesIn(out);
  for (const name of readdirSync(out)) await expect(publish(dir, join(out, name))).rejects.toThrow(/holds|outside/);
  await expect(publish(dir, join(out, 'plain/game'))).rejects.toThrow('cannot publish');
  expect(filesIn(out)).toEqual(before);
});

test('the project itself is no place for a game, even through a link', async () => {
  const dir = makeProjectFolder(FILES);
  const link = join(makeFolder(), 'link');
  symlinkSync(join(dir, 'assets'), link);
  for (const out of [dir, join(dir, '..'), join(dir, 'Notes/game.html'), join(link, 'game')]) {
    await expect(publish(dir, out)).rejects.toThrow('the project');
  }
  expect(await publish(dir, join(dir, 'build'))).toMatchObject({ form: 'folder' });
});

test('errors stop the command with their list, and nothing is written', () => {
  const out = makeFolder();
  const dir = makeProjectFolder({ 'chapters/01.story': 'scene hall\n  jump nowhere\n' });
  const errors = [expect.stringContaining('chapters/01.story:2:')];
  expect(greenroomJson('publish', dir, join(out, 'game'))).toMatchObject({ status: 1, errors });
  expect(readdirSync(out)).toEqual([]);
});
