import { readFileSync, symlinkSync, chmodSync, writeFileSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { atWork, ONE, STORY, TWO } from '../channel/testing/channel.ts';
import { makeFolder } from '../project/testing/projects.ts';
import { offer } from './offer.ts';
import { LIMITS } from './reader.ts';
import { BUILT_IN } from './table.ts';

const PATIENT = { ...LIMITS, waitMs: 20_000 };
const until = (condition: () => unknown) => vi.waitUntil(condition, { interval: 10, timeout: 15_000 });

function onPath(...folders: string[]) {
  vi.stubEnv('PATH', [...folders, process.env.PATH].join(delimiter));
  onTestFinished(() => void vi.unstubAllEnvs());
}

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function withSpeller(manner = 'kind', limits = {}, files = {}) {
  const work = await atWork({ ...STORY, '.speller': '', ...files });
  const log = join(makeFolder({ log: '' }), 'log');
  const args = [join(import.meta.dirname, 'testing/speller.ts'), log, manner];
  const speller = { name: 'Speller', program: process.execPath, args, markers: ['.speller'], reads: 'prose' as const };
  work.project.checkers.use([speller], { ...PATIENT, ...limits });
  const notices: string[] = [];
  work.project.on('notice', (text) => notices.push(text));
  const logged = (key: string) =>
    readFileSync(log, 'utf8')
      .split('\n')
      .flatMap((line) => JSON.parse(line || '{}')[key] ?? []);
  const news = async (find: string, replace: string) => (await work.edit(find, replace, TWO)).diagnostics;
  return { ...work, log, logged, notices, news };
}

test('a real CSS server reports on theme.css, to the write and to check_story', { timeout: 30_000 }, async () => {
  onPath(join(import.meta.dirname, '../../node_modules/.bin'));
  const { project, write, use } = await atWork();
  project.checkers.use(BUILT_IN, PATIENT);
  expect((await use('read_note', { file: 'theme.css' })).message).toContain('no theme.css yet');
  const found = [{ source: 'CSS', code: 'unknownProperties', file: 'theme.css', line: 2 }];
  const text = 'p {\n  colr: red;\n}';
  expect((await write('write_note', { file: 'theme.css', text })).diagnostics).toMatchObject(found);
  expect((await use('check_story', { file: 'theme.css' })).diagnostics).toMatchObject(found);
  expect((await use('read_note', { file: 'Theme.css' })).text).toContain(text);
  await write('write_note', { file: 'theme.css', find: 'colr', text: 'color' });
  expect((await use('check_story', { file: 'theme.css' })).diagnostics).toEqual([]);
});

test('outside findings go through the ledger, and those that stood before are not new', async () => {
  const { news, use } = await withSpeller('kind', {}, { [TWO]: STORY[TWO].replace('Roses', 'teh roses') });
  expect(await news('  > teh', '  > First.\n  > teh')).toEqual([]);
  expect((await use('check_story', { file: TWO })).diagnostics).toMatchObject([{ source: 'Speller', line: 4 }]);
  expect(await news('Thorns', 'teh thorns')).toMatchObject([{ source: 'Speller', line: 5 }]);
  expect(await news('First.', 'First.\n  > Second.')).toEqual([]);
  expect(await news('teh thorns', 'Thorns')).toEqual([]);
  expect(await news('teh roses', 'Roses')).toEqual([]);
  expect(await news('Roses', 'teh roses')).toHaveLength(1);
});

test('a prose checker sees only the prose, where it stands', async () => {
  const { edit, logged, project } = await withSpeller();
  await edit('Hello.', '😀 {teh} [b]teh[/b]');
  expect(logged('text').at(-1).split('\n').slice(2, 6)).toEqual([
    '',
    '',
    '       😀          teh',
    '    The clock ticks.',
  ]);
  expect(project.checkers.findings().get(ONE)).toMatchObject([{ line: 5, from: 19, to: 22 }]);
});

test('a checker starts on the first edit that needs it, and ends when idle and at close', async () => {
  const { news, write, use, logged, project } = await withSpeller('kind', { idleMs: 1 });
  await use('check_story');
  await write('write_note', { file: 'theme.css', text: 'p {}' });
  expect(logged('pid')).toEqual([]);
  await news('Roses', 'Tulips');
  await until(() => !isAlive(logged('pid')[0]));
  expect(await news('Tulips', 'teh tulips')).toHaveLength(1);
  await project.close();

  const busy = await withSpeller('hang', { waitMs: 1 });
  await busy.news('Roses', 'Tulips');
  await until(() => busy.logged('pid')[0]);
  await busy.project.close();
  await until(() => !isAlive(busy.logged('pid')[0]));
});

test('late findings come with the next write', async () => {
  const { news, log, project, write } = await withSpeller('slow', { waitMs: 1 });
  expect(await news('Roses', 'teh roses')).toEqual([]);
  writeFileSync(`${log}.go`, '');
  await until(() => project.checkers.findings().size);
  expect((await write('set_story', { title: 'Late' })).diagnostics).toMatchObject([{ source: 'Speller', file: TWO }]);
});

test.each([
  ['hang', 'did not answer', { answerMs: 300 }],
  ['crash', 'stopped', {}],
  ['flood', 'said too much', {}],
  ['babble', 'said too much', {}],
])('a checker that would %s is ended and rested, and writes still land', async (manner, reason, limits) => {
  const { news, notices, logged } = await withSpeller(manner, { firstRestMs: 60_000, ...limits });
  expect(await news('> Roses', 'bob: Roses')).toMatchObject([{ code: 'unknown-character' }]);
  expect(await news('Thorns', 'teh thorns')).toEqual([]);
  expect(notices).toEqual([expect.stringContaining(reason)]);
  expect(logged('pid').length).toBeLessThan(2);
  await until(() => !logged('pid').some(isAlive));
});

test('what a checker says is clipped, plain and marked as untrusted, and goes when it is switched off', async () => {
  const { edit, project, use } = await withSpeller('rude');
  const result = await edit('Hello', 'teh');
  expect(result.diagnostics).toMatchObject([{ message: ` ${'x'.repeat(298)}` }]);
  expect(JSON.stringify(result)).toMatch(/untrusted/i);
  project.checkers.use([]);
  expect((await use('check_story', { file: ONE })).diagnostics).toEqual([]);
});

test('a checker needs its marker, and a program that the project did not bring', () => {
  const [root, installed, linked] = [
    makeFolder({ marker: '', 'bin/lint': '' }),
    makeFolder({ lint: '' }),
    makeFolder(),
  ];
  const [inside, outside] = [join(root, 'bin/lint'), join(installed, 'lint')];
  for (const file of [inside, outside]) chmodSync(file, 0o755);
  symlinkSync(inside, join(linked, 'lint'));
  const lint = { name: 'Lint', program: 'lint', args: [], markers: ['marker'], reads: 'prose' as const };

  onPath(join(root, 'bin'), relative('.', installed), '');
  expect(offer(lint, root)).toEqual({ lack: 'lint is not installed.' });
  for (const change of [
    { program: inside },
    { program: join(linked, 'lint') },
    { program: relative('.', outside) },
    { program: outside, args: [inside] },
    { program: outside, markers: ['other'] },
  ])
    expect(offer({ ...lint, ...change }, root)).toHaveProperty('lack');
  onPath(installed);
  expect(offer(lint, root)).toMatchObject({ program: outside, path: expect.not.stringContaining(root) });
});
