import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const MAIN = resolve(import.meta.dirname, '../main.ts');

/** Runs the real CLI as a process. */
export function greenroom(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], { encoding: 'utf8', maxBuffer: 1e8 });
  return { status, stdout, stderr };
}

export function greenroomJson(...args: string[]) {
  const { status, stdout } = greenroom(...args, '--json');
  return { status, ...JSON.parse(stdout) };
}
