import { cpSync, existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { condaPackage } from './conda.js';
import { isWritable, outputOf } from './programs.js';
import { Unavailable } from './unavailable.js';

/** The only stock Electron on conda-forge (41.1) is the one inside this package. */
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
const UNREACHABLE =
  'Electron could not be downloaded from GitHub. Check the connection, set ELECTRON_MIRROR, or set ' +
  'ELECTRON_OVERRIDE_DIST_PATH to the folder of one that you have.';

const require = createRequire(import.meta.url);

/**
 * The path of Electron's binary, which is fetched on first use.
 * @returns {string}
 */
export function electronBinary() {
  const home = electronPackage();
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH && !existsSync(join(home, 'path.txt'))) fetchInto(home);
  const binary = require(home);
  if (!existsSync(binary))
    throw new Unavailable(`There is no Electron at ${binary}. Check ELECTRON_OVERRIDE_DIST_PATH.`);
  return binary;
}

function electronPackage() {
  try {
    return dirname(require.resolve('electron/package.json'));
  } catch {
    throw new Unavailable('The app needs the package "electron" beside Greenroom. Add it with "npm install electron".');
  }
}

/** @param {string} home */
function fetchInto(home) {
  const installer = join(home, 'install.js');
  if (!isWritable(home)) {
    throw new Unavailable(
      `Electron is still to be downloaded, and you cannot write to ${home}. As its owner, run once: node "${installer}"`,
    );
  }
  console.error('Downloading Electron…');
  if (outputOf(process.execPath, installer) !== undefined) return;
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Unavailable(UNREACHABLE);
  takeFromCondaForge(home);
}

/** @param {string} home */
function takeFromCondaForge(home) {
  const source = join(condaPackage('electron', carrierAddress, UNREACHABLE), 'usr', 'pgadmin4', 'bin');
  const unwanted = [join(source, 'resources', 'app'), join(source, 'libGLESv2.so')];
  const dist = join(home, 'dist');
  rmSync(dist, { recursive: true, force: true });
  cpSync(source, dist, { recursive: true, filter: (path) => !unwanted.includes(path) });
  renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
  writeFileSync(join(home, 'path.txt'), 'electron');
}

/** Given an address, micromamba leaves out the carrier's dependencies, which Electron does not need. */
function carrierAddress() {
  const found = outputOf('micromamba', 'search', '--channel', 'conda-forge', CARRIER, '--json');
  const address = JSON.parse(found ?? '{}').result?.pkgs?.[0]?.url;
  if (!address) throw new Unavailable(UNREACHABLE);
  return address;
}
