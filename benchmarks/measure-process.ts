import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { percentile, type Figure } from './benchmark.ts';

export const CLI = resolve(import.meta.dirname, '../dist/node/greenroom.js');

export function script(name: string): string {
  return resolve(import.meta.dirname, 'processes', name);
}

/** Times one Node process from start to exit. One that fails has no figure. */
export function runProcess(
  args: string[],
  goodStatuses = [0],
  env: NodeJS.ProcessEnv = {},
): Required<Figure> & { stdout: string } {
  const started = performance.now();
  const { status, stdout, stderr, output } = spawnSync(
    process.execPath,
    ['--require', script('peak-memory.cjs'), ...args],
    {
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      encoding: 'utf8',
      maxBuffer: Infinity,
      env: { ...process.env, ...env },
    },
  );
  const milliseconds = performance.now() - started;
  if (!goodStatuses.includes(status ?? -1)) throw new Error(`node ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return { milliseconds, megabytes: Number(output[3]) / 1024, stdout };
}

export function medianOf(runs: number, args: string[]): Figure {
  const figures = Array.from({ length: runs }, () => runProcess(args));
  const median = (key: keyof Figure): number =>
    percentile(
      figures.map((figure) => figure[key]),
      0.5,
    );
  return { milliseconds: median('milliseconds'), megabytes: median('megabytes') };
}

/** The peak resident megabytes of a running process so far. Only Linux tells. */
export function peakOf(pid: number = process.pid): number | undefined {
  if (process.platform !== 'linux') return undefined;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}
