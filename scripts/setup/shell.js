import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { ROOT } from '../../electron/toolchain/programs.js';
import { Unavailable } from '../../electron/toolchain/unavailable.js';

/**
 * Runs a program in the package's folder, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, ...args) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit' });
  if (error) throw new Unavailable(`Could not start ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} folder */
export function putOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
