import { execFile, spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { networkInterfaces } from 'node:os';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { expect, PACKAGE_ROOT, test } from './app.ts';

const NAMESPACE = ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

/** Declares the one test of `file`, which runs again inside a network namespace that has nothing but loopback. */
export function loopbackOnlyTest(file: string, title: string, body) {
  if (process.env.GREENROOM_LOOPBACK_ONLY) {
    test.beforeAll(() => expect(Object.keys(networkInterfaces())).toEqual(['lo']));
    return test(title, body);
  }
  test(title, async ({}, info) => {
    if (spawnSync('unshare', [...NAMESPACE, 'true']).status !== 0) {
      if (process.env.CI) throw new Error('CI needs unshare and ip, and the right to make a network namespace.');
      console.warn(`Skipping "${title}": no network namespace can be made here.`);
      test.skip();
    }
    // The inner run reports its own timeout.
    info.slow();
    const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
    const run = [process.execPath, playwright, 'test', basename(file), '--output', info.outputDir];
    const env = { ...process.env, GREENROOM_LOOPBACK_ONLY: '1', FORCE_COLOR: '0' };
    const { stdout, stderr } = await promisify(execFile)('unshare', [...NAMESPACE, ...run], {
      cwd: PACKAGE_ROOT,
      env,
    }).catch((failure) => failure);
    expect(stdout + stderr).toMatch(/^\s*1 passed/m);
  });
}
