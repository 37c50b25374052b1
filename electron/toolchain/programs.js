// This folder is plain JavaScript because it must start on an old Node and fetch a newer one.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A checkout, or the installed package. */
export const ROOT = join(fileURLToPath(import.meta.url), '..', '..', '..');

/**
 * What a program prints, or undefined if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
}

/** @param {string} program */
export function isOnPath(program) {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, file)));
}

/** @param {string} folder */
export function isWritable(folder) {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
