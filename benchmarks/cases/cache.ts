import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { longRun, TURNS, TURNS_A_COMMAND } from '../../electron/runner/testing/long-run.ts';
import { PromptCache, type AnthropicBody } from '../../electron/runner/testing/prompt-cache.ts';
import { addUsage, cacheRate, NO_USAGE, promptTokens } from '../../shared/runner/provider.ts';
import type { Fixture, Row } from '../benchmark.ts';

const SMALL = 10_000;

/** `page` is the characters that a read returns, and `pause` the minutes between commands. */
const SHAPES = [
  { name: 'short reads', page: 2000, pause: 0 },
  { name: 'long reads', page: 6000, pause: 0 },
  { name: 'short reads, 10-minute pauses', page: 2000, pause: 10 },
];

/** The runner's real requests, priced by a simulation of Anthropic's cache rules. The times are the loopback's. */
export async function cache({ dir, words }: Fixture): Promise<Row[]> {
  if (words > SMALL) return [];
  const script = globSync(join(dir, 'chapters/*.story'))
    .toSorted()
    .map((path) => readFileSync(path, 'utf8'))
    .join('');
  const rows: Row[] = [];
  for (const { name, page, pause } of SHAPES) {
    const pageOf = (read: number): string => script.slice((read * page) % (script.length - page)).slice(0, page);
    const on = await measure(true, pageOf, pause);
    const off = await measure(false, pageOf, pause);
    rows.push({
      job: `${TURNS} turns, ${name}`,
      ours: on,
      beside: { name: 'deferral off', ...off },
      note: `simulated cache rate: ${on.note}; deferral off: ${off.note}`,
    });
  }
  return rows;
}

async function measure(deferral: boolean, pageOf: (read: number) => string, pause: number) {
  const started = performance.now();
  const { requests, prunes } = await longRun('anthropic', deferral, pageOf, pause);
  const milliseconds = performance.now() - started;
  const simulated = new PromptCache();
  const total = requests
    .map((body, turn) => simulated.send(body as AnthropicBody, Math.floor(turn / TURNS_A_COMMAND) * pause))
    .reduce(addUsage, NO_USAGE);
  const tokens = promptTokens(total).toLocaleString('en');
  return { milliseconds, note: `${(cacheRate(total) * 100).toFixed(1)}% of ${tokens} tokens, ${prunes.length} pruned` };
}
