import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Benchmark } from './benchmark.ts';
import { cache } from './cases/cache.ts';
import { check } from './cases/check.ts';
import { debugging } from './cases/debugger.ts';
import { editing } from './cases/editing.ts';
import { editScript } from './cases/edit-script.ts';
import { games } from './cases/games.ts';
import { graph } from './cases/graph.ts';
import { imports } from './cases/import.ts';
import { inbox } from './cases/inbox.ts';
import { languageServer } from './cases/language-server.ts';
import { patterns } from './cases/patterns.ts';
import { plantedFaults, playtests, proofs } from './cases/prover.ts';
import { publish } from './cases/publish.ts';
import { saves } from './cases/saves.ts';
import { startup } from './cases/startup.ts';
import { tools } from './cases/tools.ts';
import { inWindow } from './cases/window.ts';
import { generateStory, writeStory } from './stories/generate.ts';
import { tableOf, type Result } from './table.ts';

/** Each with the interface that it goes through. The "model" is the story's worker, which serves the window and MCP alike. */
const BENCHMARKS: Record<string, [through: string, run: Benchmark]> = {
  startup: ['CLI', startup],
  check: ['CLI', check],
  prove: ['CLI', proofs],
  faults: ['CLI', plantedFaults],
  playtest: ['CLI', playtests],
  import: ['CLI', imports],
  games: ['CLI', games],
  publish: ['CLI, game', publish],
  saves: ['game', saves],
  debugger: ['DAP', debugging],
  tools: ['MCP', tools],
  edits: ['MCP', editScript],
  inbox: ['MCP', inbox],
  cache: ['runner', cache],
  lsp: ['LSP', languageServer],
  editing: ['model', editing],
  graph: ['model', graph],
  patterns: ['model', patterns],
  window: ['window', inWindow],
};

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

const {
  words: sizes,
  seed,
  only,
} = new Command('npm run bench --')
  .option('--words <list>', 'story sizes', (list) => list.split(',').map(wholeNumber), [10_000, 100_000, 1_000_000])
  .option('--seed <number>', 'repeats a run (default: a fresh one)', wholeNumber, randomInt(1e9))
  .addOption(new Option('--only <names...>', 'benchmarks to run').choices(Object.keys(BENCHMARKS)))
  .parse()
  .opts<{ words: number[]; seed: number; only?: string[] }>();

const results: Result[] = [];
const scratch = mkdtempSync(join(tmpdir(), 'greenroom-bench-'));
try {
  const folderOf = (words: number): string => join(scratch, String(words));
  for (const words of sizes) writeStory(generateStory({ words, seed }), folderOf(words));
  for (const name of only ?? Object.keys(BENCHMARKS)) {
    const [through, run] = BENCHMARKS[name]!;
    for (const words of sizes) {
      console.error(`${name}, ${words.toLocaleString('en')} words…`);
      for (const row of await run({ dir: folderOf(words), words, seed })) results.push({ through, words, ...row });
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
  // What was measured before a failure is still worth seeing.
  console.log(`\nSeed ${seed}, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log(tableOf(results));
}
