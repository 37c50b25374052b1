import { join } from 'node:path';
import { condaPackage } from './conda.js';

/** The path of a Node that is new enough, for a process that runs on one that is not. */
export function newerNode() {
  const advice = `Greenroom needs Node 22.18 or later, and this is ${process.versions.node}. Install it from nodejs.org.`;
  const folder = condaPackage('node', () => 'nodejs=24', advice);
  return join(folder, process.platform === 'win32' ? 'node.exe' : 'bin/node');
}
