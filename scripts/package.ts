// Makes this system's desktop packages in release/. Arguments name targets in place of electron-builder.yml's.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Configuration, Platform } from 'electron-builder';
import official from 'electron/package.json' with { type: 'json' };
import which from 'which';

/** electron-builder downloads the official Electron by itself, and has to be told of any other. */
function standInElectron(): Configuration {
  const electronDist = process.env.ELECTRON_OVERRIDE_DIST_PATH || 'node_modules/electron/dist';
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim();
  if (electronVersion === official.version) return {};
  return {
    electronDist,
    electronVersion,
    afterExtract: ({ appOutDir }) => rmSync(join(appOutDir, 'resources/default_app.asar'), { force: true }),
  };
}

const archiver = which.sync('7zz', { nothrow: true });
if (archiver) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= archiver;

// Its default, the highest, takes minutes and saves little.
process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '5';

rmSync('release', { recursive: true, force: true });
await build({
  targets: Platform.current().createTarget(process.argv.slice(2)),
  config: standInElectron(),
  publish: 'never',
});
