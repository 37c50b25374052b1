import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { greenroom, greenroomJson } from './testing/greenroom.ts';

test.each(['new', 'check', 'play', 'import', 'tools'])('%s has help', (verb) => {
  expect(greenroom(verb, '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining(`greenroom ${verb}`) });
});

test('a mistyped verb is named, with the near one', () => {
  for (const args of [['chekc'], ['chekc', '.']]) {
    expect(greenroom(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('"check"?') });
  }
});

test.each([[['check']], [['check', '.', '--wrong']], [['check', 'no-such-folder']], [['chekc', '.']]])(
  'wrong use is one JSON value and exit 2: %j',
  (args) => expect(greenroomJson(...args)).toEqual({ status: 2, error: expect.any(String) }),
);

test('a refusal has no stack', () => {
  expect(greenroom('check', 'no-such-folder').stderr).toMatch(/^greenroom: [^\n]*no-such-folder[^\n]*\n$/);
});

test('on an old Node a verb runs on the one that set-up fetched, or else says what it needs', () => {
  const root = join(import.meta.dirname, '../..');
  const aged = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '20.0.0' })`;
  const args = ['--import', aged, 'electron/cli/main.ts', 'prove', 'example', '--json'];
  const { stdout } = spawnSync(process.execPath, args, {
    cwd: root,
    env: { ...process.env, PATH: '' },
    encoding: 'utf8',
  });
  const hasNewer = existsSync(join(root, '.toolchain/node'));
  expect(JSON.parse(stdout)).toMatchObject(
    hasNewer ? { complete: true } : { error: expect.stringContaining('Node 22') },
  );
});
