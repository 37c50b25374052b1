import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { isOnPath, outputOf, ROOT, run, stop } from './shell.js';

/**
 * Installs a conda-forge package into the checkout, once, and returns its folder.
 * @param {string} name the folder's name
 * @param {() => string} spec
 * @param {string} otherwise what to do on a machine that has no micromamba
 */
export function condaPackage(name, spec, otherwise) {
  const folder = join(ROOT, '.toolchain', name);
  if (existsSync(join(folder, 'conda-meta', 'history'))) return folder;
  if (!isOnPath('micromamba'))
    stop(`${otherwise}\nOr install micromamba, and this command will fetch it from conda-forge.`);
  console.log(`Fetching ${name} from conda-forge…`);
  run('micromamba', 'create', '--yes', '--quiet', '--prefix', folder, '--channel', 'conda-forge', spec());
  return folder;
}

/**
 * Puts a peer's program on the path where conda-forge can be had. Elsewhere, what needs it is skipped with a notice.
 * @param {string} name
 * @param {string} version
 */
export function peerProgram(name, version) {
  if (isOnPath(name) || !isOnPath('micromamba')) return;
  const folder = condaPackage(name, () => `${name}=${version}`, '');
  process.env.PATH += delimiter + join(folder, 'bin');
}

/**
 * Installs those of some Debian packages that are missing. On other systems they are the user's to provide.
 * @param {string[]} names
 */
export function systemPackages(...names) {
  if (process.platform !== 'linux' || !isOnPath('apt-get')) return;
  const listed = outputOf('dpkg-query', '--show', '--showformat=${db:Status-Status} ${Package} ${Provides}\n') ?? '';
  const installed = new Set(
    listed.split('\n').flatMap((line) => (line.startsWith('installed') ? line.split(/[ ,]+/) : [])),
  );
  const missing = names.filter((name) => !installed.has(name));
  if (missing.length === 0) return;

  console.log(`Installing system packages: ${missing.join(' ')}`);
  /** @param {string[]} args */
  const apt = (...args) =>
    run(process.getuid?.() === 0 ? 'env' : 'sudo', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args);
  apt('update');
  // Newer releases renamed some libraries when their time type grew to 64 bits.
  const available = missing.map((name) => (outputOf('apt-cache', 'show', `${name}t64`) ? `${name}t64` : name));
  apt('install', '--yes', '--no-install-recommends', ...available);
}
