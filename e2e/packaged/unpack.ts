import { execFileSync } from 'node:child_process';
import { globSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PROGRAM = { linux: '*/greenroom', darwin: '*.app/Contents/MacOS/*', win32: 'Greenroom.exe' }[process.platform];
// Git for Windows puts a tar on the path that cannot read a zip.
const TAR = process.platform === 'win32' ? join(process.env.SystemRoot, 'System32/tar.exe') : 'tar';

/** Unpacks the archive away from the checkout, whose files it must not need, and has every test start its program. */
export default function unpack() {
  const release = join(import.meta.dirname, '../../release');
  const [archive] = globSync('*.{tar.gz,zip}', { cwd: release });
  if (!archive) throw new Error('There is no package in release/. Make one with "npm run package".');
  const dir = mkdtempSync(join(tmpdir(), 'greenroom package '));
  execFileSync(TAR, ['-xf', join(release, archive)], { cwd: dir });
  process.env.GREENROOM_PACKAGED = join(dir, globSync(PROGRAM, { cwd: dir })[0]);
  return () => rmSync(dir, { recursive: true, maxRetries: 3 });
}
