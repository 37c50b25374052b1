// The entry of every npm script. It is plain JavaScript because it must start on an old Node and fetch a newer one.
import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { newerNode } from '../../electron/toolchain/node.js';
import { Unavailable } from '../../electron/toolchain/unavailable.js';
import { npmPackages } from './packages.js';
import { putOnPath, run } from './shell.js';
import { tasks } from './tasks.js';

const [name = '', ...args] = process.argv.slice(2);

try {
  const task = tasks[name];
  if (!task) throw new Unavailable(`There is no task "${name}". The tasks are ${Object.keys(tasks).join(', ')}.`);
  // The source runs without a build, which takes a Node that strips types.
  if (process.features.typescript) {
    npmPackages();
    task(args);
  } else {
    startAgainOn(newerNode());
  }
} catch (error) {
  if (!(error instanceof Unavailable)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

/** @param {string} node */
function startAgainOn(node) {
  if (realpathSync(node) === process.execPath)
    throw new Unavailable('Node has type stripping turned off. Check NODE_OPTIONS.');
  putOnPath(dirname(node));
  run(node, fileURLToPath(import.meta.url), name, ...args);
}
