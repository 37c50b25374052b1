import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stdioClient } from '../electron/mcp/bridge/testing/stdio-client.ts';
import { expect, freePort, PACKAGE_ROOT, test } from './testing/app.ts';

const read = (file: string) => readFileSync(join(PACKAGE_ROOT, file), 'utf8');

test('the packed tarball runs with nothing but the packages that it names', async ({ folder }) => {
  const cwd = folder({ 'tide.ink': 'The tide is out.\n* [Wait] -> END\n' });
  execSync(`npm pack "${PACKAGE_ROOT}" --ignore-scripts --offline --silent`, { cwd });
  const { name, version, bin, dependencies, peerDependencies } = JSON.parse(read('package.json'));
  execFileSync('tar', ['-xf', `${name}-${version}.tgz`], { cwd });
  for (const dependency of Object.keys({ ...dependencies, ...peerDependencies })) {
    const link = join(cwd, 'node_modules', dependency);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(PACKAGE_ROOT, 'node_modules', dependency), link, 'junction');
  }
  const cli = join(cwd, 'package', bin.greenroom);
  const port = await freePort();
  const env = { ...process.env, GREENROOM_HOME: folder(), GREENROOM_PORT: String(port) };
  const greenroom = (...args: string[]) =>
    JSON.parse(execFileSync(process.execPath, [cli, ...args, '--json'], { cwd, env, encoding: 'utf8' }));

  expect(greenroom('import', 'tide.ink', 'tide').skipped).toEqual([]);
  expect(greenroom('prove', 'tide').complete).toBe(true);
  greenroom('publish', 'package/example', 'game');
  expect(existsSync(join(cwd, 'game/index.html'))).toBe(true);
  const { client } = await stdioClient('Quill', { args: [cli, 'mcp'], env });
  expect((await client.listTools()).tools).toHaveLength(greenroom('tools').tools.length);
  await client.close();

  const app = spawn(process.execPath, [cli, 'tide'], { cwd, env, stdio: 'ignore' });
  const ended = once(app, 'exit');
  await expect(() => fetch(`http://127.0.0.1:${port}/mcp`))
    .toPass({ timeout: 30_000 })
    .finally(() => app.kill());
  await ended;

  const licences = readFileSync(join(cwd, 'package/dist/licences.txt'), 'utf8');
  for (const bundled of ['commander', 'react', '@dagrejs/dagre', 'dictionary-en', '@fontsource/noto-sans-hebrew'])
    expect(licences).toContain(`\n${bundled} `);
});

test('the lock file keeps npm from compiling SQLite (else run `npm run dependencies`)', () => {
  expect(JSON.parse(read('package-lock.json')).packages['node_modules/better-sqlite3'].gypfile).toBe(false);
});
