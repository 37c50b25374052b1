import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tagsOf } from '../assets/tags.ts';
import { check } from '../cli/check.ts';
import { play } from '../cli/play.ts';
import { testStory } from '../cli/test.ts';
import { draftGame } from '../publish/draft.ts';
import { byAgent, makeFolder, openFolder, replacing } from './testing/projects.ts';

const [CHAPTER, PO, ROUTE] = ['chapters/1.story', 'translations/fr.po', 'tests/a.route'];
const CLEAN = {
  'greenroom.json': '{\n  "format": 1,\n  "title": "Tide",\n  "start": "entrée"\n}\n',
  [CHAPTER]: `scene entrée
  background café
  > Tea is served. ^aaaaa1
  choice
    * Drink ^aaaaa2
      end thé
  end
`,
  [PO]: 'msgctxt "aaaaa1"\nmsgid "Tea is served."\nmsgstr ""\n"Le thé "\n"est servi."\n',
  [ROUTE]: 'pick aaaaa2 Drink\nend thé\n',
  'notes/plan.md': 'Plan\n=======\n',
  'theme.css': 'main { background: url("assets/backgrounds/café.png") }\n',
  'assets/tags.jsonl': '{"asset":"backgrounds/café","tags":["warm"]}\n',
  'assets/backgrounds/café.png': 'picture',
};
const entries = Object.entries(CLEAN);
const texts = (change) => Object.fromEntries(entries.map(([file, text]) => [file, change(text)]));
const names = (change) => Object.fromEntries(entries.map(([file, text]) => [change(file), text]));
const BINARY = new Uint8Array([0, 5, 22, 7, 255]);
const LITTER =
  '.DS_Store chapters/._1.story chapters/~$1.story chapters/1.story~ chapters/#1.story# chapters/.1.story.swp ' +
  'chapters/1.story.orig chapters/1.story.txt translations/fr.mo assets/backgrounds/Thumbs.db assets/sprites/desktop.ini';

const problemsOf = async (files) => (await check(makeFolder({ ...CLEAN, ...files }))).json.diagnostics;
const publish = (root) => draftGame(root, join(makeFolder(), 'game'));

test.each(
  Object.entries({
    'a BOM and CRLF': texts((text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`),
    'lone carriage returns': texts((text) => text.replaceAll('\n', '\r')),
    'trailing spaces and blank lines': texts((text) => text.replace(/(?<!aaaaa1)\n/g, ' \t\n\n')),
    'no-break spaces in some indents': texts((text) => text.replace(/^ (?= +["*>])/gm, '\u00a0')),
    'accents decomposed in the text': texts((text) => text.normalize('NFD')),
    'accents decomposed in file names': names((file) => file.normalize('NFD')),
    'file names in capitals': names((file) => file.toUpperCase()),
    'a manifest edited by hand': {
      ...CLEAN,
      'greenroom.json': '// Mine\n{"format": 1, "Title": "Tide", "start": "entrée",}',
    },
    'what systems and editors leave about': {
      ...CLEAN,
      ...Object.fromEntries(LITTER.split(' ').map((file) => [file, BINARY])),
    },
  }),
)('a project with %s checks, plays, publishes and takes an edit as a clean one does', async (_, files) => {
  const root = makeFolder(files);
  expect((await check(root)).json.diagnostics).toEqual([]);
  const { text } = await play(root, { choices: '1', language: 'fr' });
  expect(text.normalize()).toBe('Le thé est servi.\n  1. Drink\n> 1\nThe end: thé');
  expect((await testStory(root)).json).toMatchObject({ passed: 1, failed: 0 });
  expect(await publish(root)).toMatchObject({ published: { languages: ['en', 'fr'], warnings: [] } });

  const { project, read } = await openFolder(root);
  const [file] = project.files('chapter');
  expect(project.openingNotices).toEqual([]);
  expect(tagsOf(project).entries.get('backgrounds/café').tags).toEqual(['warm']);
  byAgent(project, replacing(project, file, 'Tea is', 'Soup is'));
  expect(read(file)).toBe(files[file].replace('Tea is', 'Soup is'));
});

test.each(['utf16le', 'latin1'])('a file saved as %s is named, and nothing plays without it', async (encoding) => {
  const saved = (text) => Buffer.from(encoding === 'latin1' ? text : `\uFEFF${text}`, encoding);
  const root = makeFolder({ ...CLEAN, 'Chapters/2.STORY': saved('// é\n') });
  expect((await play(root, { choices: '1' })).text).toContain('Chapters/2.STORY is not UTF-8');
  expect(await publish(root)).toEqual({ errors: [expect.stringContaining('not UTF-8')] });
  const french = play(makeFolder({ ...CLEAN, [PO]: saved(CLEAN[PO]) }), { choices: '1', language: 'fr' });
  await expect(french).rejects.toThrow(`${PO} is not UTF-8`);
  expect(await problemsOf({ 'notes/plan.md': saved('é') })).toMatchObject([{ file: 'notes/plan.md' }]);
});

const conflicted = (file) => ({ [file]: `\n<<<<<<< HEAD\n${CLEAN[file]}=======\n>>>>>>> theirs\n` });

test.each(Object.keys(CLEAN).slice(1, -1))('a conflict marker in %s is named as such', async (file) => {
  const message = expect.stringContaining('git conflict marker');
  expect(await problemsOf(conflicted(file))).toContainEqual(expect.objectContaining({ file, line: 2, message }));
});

test('a conflict marker stops what it would spoil, and is told of on opening', async () => {
  await expect(problemsOf(conflicted('greenroom.json'))).rejects.toThrow('greenroom.json:2: This is a git conflict');
  const root = makeFolder({ ...CLEAN, ...conflicted('theme.css'), ...conflicted(ROUTE) });
  expect(await publish(root)).toEqual({ errors: [expect.stringContaining('theme.css:2: This is a git conflict')] });
  expect((await testStory(root)).text).toContain('git conflict marker');
  expect((await openFolder(root)).project.openingNotices).toEqual([expect.stringContaining('git conflict marker')]);
});

test.each([
  ['chapters/2.story.txt', '', 'Take the .txt off'],
  ['chapters/1 (conflicted copy).story', CLEAN[CHAPTER], '(conflicted copy).story is a copy of chapters/1.story'],
  ['chapters/1.sync-conflict-2.story', CLEAN[CHAPTER], 'conflict-2.story is a copy of chapters/1.story'],
  ['translations/fr (1).po', CLEAN[PO], 'This file is not used'],
  ['assets/backgrounds/Café.webp', '', 'goes by the same name'],
  ['greenroom.json', '{“format”: 1}', 'not curly ones'],
  [PO, 'msgid “Tea”', 'not curly ones'],
])('what is wrong with %s is named', async (file, text, cause) => {
  expect(await problemsOf({ [file]: text }).then(JSON.stringify, String)).toContain(cause);
});

test.runIf(process.platform === 'linux')('two names that other systems take for one are reported', async () => {
  const twins = await problemsOf({ 'chapters/é.story': '', ['Chapters/É.story'.normalize('NFD')]: '' });
  expect(twins).toMatchObject([{ severity: 'warning', message: expect.stringContaining('one file on macOS') }]);
});
