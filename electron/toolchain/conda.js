import { spawnSync } from 'node:child_process';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isOnPath, isWritable, ROOT } from './programs.js';
import { Unavailable } from './unavailable.js';

/**
 * Installs a conda-forge package beside Greenroom, once, and returns its folder.
 * @param {string} name the folder's name
 * @param {() => string} spec
 * @param {string} otherwise what to do where it cannot be fetched
 */
export function condaPackage(name, spec, otherwise) {
  const folder = join(ROOT, '.toolchain', name);
  if (existsSync(folder)) return folder;
  if (!isWritable(ROOT)) throw new Unavailable(otherwise);
  if (!isOnPath('micromamba'))
    throw new Unavailable(`${otherwise}\nOr install micromamba, and this command will fetch it from conda-forge.`);

  console.error(`Fetching ${name} from conda-forge…`);
  // Put in place only when whole, since a fetch can be interrupted, and an editor can start two commands at once.
  const draft = `${folder}-${process.pid}`;
  const places = ['--prefix', draft, '--relocate-prefix', folder];
  const create = ['create', '--yes', '--quiet', ...places, '--channel', 'conda-forge', spec()];
  // Standard input and output may belong to a protocol.
  const { status } = spawnSync('micromamba', create, { stdio: ['ignore', process.stderr, process.stderr] });
  if (status === 0 && !existsSync(folder)) renameSync(draft, folder);
  rmSync(draft, { recursive: true, force: true });
  if (!existsSync(folder)) throw new Unavailable(`micromamba could not fetch ${name}. ${otherwise}`);
  return folder;
}
