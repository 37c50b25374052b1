import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { condaPackage } from '../../electron/toolchain/conda.js';
import { isOnPath, outputOf, ROOT } from '../../electron/toolchain/programs.js';
import { Unavailable } from '../../electron/toolchain/unavailable.js';
import { run } from './shell.js';

/** Installs the lock file's packages, unless npm's own record shows that they are in place. */
export function npmPackages() {
  refuseLinkToClone();
  const installed = packagesIn('node_modules/.package-lock.json');
  const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
  if (isCurrent) return;
  const npm = process.env.npm_execpath;
  if (!npm) throw new Unavailable('Run this through npm, as in `npm test`.');
  // Every native dependency ships prebuilt. The rest undoes what an outer `npm install --global` or `npm pack` hands down.
  const options = ['--ignore-scripts', '--include=dev', '--no-global', '--no-dry-run'];
  // Its report goes to standard error, since `npm pack` prints the tarball's name on the other.
  const { status } = spawnSync(process.execPath, [npm, 'ci', '--prefix', ROOT, ...options], {
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Unavailable('npm could not install the packages. Its own messages are above.');
}

/** To prepare a global install from git, npm links its temporary clone in the package's place, and then deletes it. */
function refuseLinkToClone() {
  const { _PACOTE_NO_PREPARE_: isClone, npm_config_global, npm_config_install_links } = process.env;
  if (isClone && npm_config_global === 'true' && npm_config_install_links !== 'true')
    throw new Unavailable('npm cannot install Greenroom globally from git like this. Add --install-links.');
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/**
 * Puts a peer's program on the path where conda-forge can be had. Elsewhere, what needs it is skipped with a notice.
 * @param {string} name
 * @param {string} version
 */
export function peerProgram(name, version) {
  if (process.platform === 'win32' || isOnPath(name) || !isOnPath('micromamba')) return;
  const folder = condaPackage(name, () => `${name}=${version}`, `Put ${name} on the path.`);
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
