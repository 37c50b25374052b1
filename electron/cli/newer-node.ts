import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../../shared/refusal.ts';

/** Hands the whole command to the Node that set-up fetched, and returns its exit code. */
export async function runOnNewerNode(): Promise<number> {
  const node = fileURLToPath(new URL('../../.toolchain/node/bin/node', import.meta.url));
  if (!existsSync(node)) {
    throw new Refusal(
      `Greenroom needs Node 22.18 or later, and this is ${process.versions.node}. Install it from nodejs.org.`,
    );
  }
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = (await once(child, 'exit')) as [number | null];
  return code ?? 1;
}
