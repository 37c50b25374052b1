import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { newerNode } from '../toolchain/node.js';

/** Hands the whole command to a Node that is new enough, and returns its exit code. */
export async function runOnNewerNode(): Promise<number> {
  const child = spawn(newerNode(), process.argv.slice(1), { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = (await once(child, 'exit')) as [number | null];
  return code ?? 1;
}
