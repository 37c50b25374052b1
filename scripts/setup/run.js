// The entry of every npm script. It is plain JavaScript because it must start on an old Node and fetch a newer one.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { condaPackage } from './packages.js';
import { putOnPath, ROOT, run, stop } from './shell.js';
import { tasks } from './tasks.js';

const [name = '', ...args] = process.argv.slice(2);
const task = tasks[name] ?? stop(`There is no task "${name}". The tasks are ${Object.keys(tasks).join(', ')}.`);

// The source runs without a build, which takes a Node that strips types.
if (process.features.typescript) {
  installDependencies();
  task(args);
} else {
  const advice = `Greenroom needs Node 22.18 or later, and this is ${process.version}. Install it from nodejs.org.`;
  const folder = join(
    condaPackage('node', () => 'nodejs=24', advice),
    'bin',
  );
  if (process.execPath.startsWith(folder)) stop('Node has type stripping turned off. Check NODE_OPTIONS.');
  putOnPath(folder);
  run(join(folder, 'node'), fileURLToPath(import.meta.url), name, ...args);
}

function installDependencies() {
  const wanted = createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
  const stamp = join(ROOT, 'node_modules', '.installed-lock');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  run(process.execPath, process.env.npm_execpath ?? stop('Run this through npm, as in `npm test`.'), 'ci');
  writeFileSync(stamp, wanted);
}
