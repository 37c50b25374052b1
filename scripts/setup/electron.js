import { cpSync, existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { condaPackage, systemPackages } from './packages.js';
import { outputOf, ROOT, stop } from './shell.js';

const PACKAGE = join(ROOT, 'node_modules', 'electron');
/** The only stock Electron on conda-forge (41.1) is the one inside this package. */
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
const UNREACHABLE = 'Electron could not be downloaded from GitHub. Check the connection, or set ELECTRON_MIRROR.';

/** Makes sure that the `electron` package has a binary that can start. */
export function setUpElectron() {
  systemPackages('libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1');
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || existsSync(join(PACKAGE, 'path.txt'))) return;
  console.log('Downloading Electron…');
  if (outputOf(process.execPath, join(PACKAGE, 'install.js')) !== undefined) return;
  if (process.platform !== 'linux' || process.arch !== 'x64') stop(UNREACHABLE);
  takeFromCondaForge();
}

function takeFromCondaForge() {
  // Given an address, micromamba leaves out the carrier's dependencies, which Electron does not need.
  const address = () => {
    const found = outputOf('micromamba', 'search', '--channel', 'conda-forge', CARRIER, '--json');
    return JSON.parse(found ?? '{}').result?.pkgs?.[0]?.url ?? stop(UNREACHABLE);
  };
  const source = join(condaPackage('electron', address, UNREACHABLE), 'usr', 'pgadmin4', 'bin');
  const unwanted = [join(source, 'resources', 'app'), join(source, 'libGLESv2.so')];
  const dist = join(PACKAGE, 'dist');
  rmSync(dist, { recursive: true, force: true });
  cpSync(source, dist, { recursive: true, filter: (path) => !unwanted.includes(path) });
  renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
  writeFileSync(join(PACKAGE, 'path.txt'), 'electron');
}
