import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Benchmark, Figure, Row } from './benchmark.ts';
import { cache } from './cases/cache.ts';
import { check } from './cases/check.ts';
import { editing } from './cases/editing.ts';
import { graph } from './cases/graph.ts';
import { imports } from './cases/import.ts';
import { inbox } from './cases/inbox.ts';
import { languageServer } from './cases/language-server.ts';
import { patterns } from './cases/patterns.ts';
import { plantedFaults, playtests, proofs } from './cases/prover.ts';
import { publish } from './cases/publish.ts';
import { startup } from './cases/startup.ts';
import { tools } from './cases/tools.ts';
import { inWindow } from './cases/window.ts';
import { generateStory, writeStory } from './stories/generate.ts';

const BENCHMARKS: Record<string, Benchmark> = {
  startup,
  check,
  editing,
  tools,
  cache,
  inbox,
  graph,
  lsp: languageServer,
  patterns,
  prove: proofs,
  faults: plantedFaults,
  playtest: playtests,
  publish,
  import: imports,
  window: inWindow,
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
  .option(
    '--seed <number>',
    'a number, or "fresh"',
    (text) => (text === 'fresh' ? randomInt(1e9) : wholeNumber(text)),
    1,
  )
  .addOption(new Option('--only <names...>', 'benchmarks to run').choices(Object.keys(BENCHMARKS)))
  .parse()
  .opts<{ words: number[]; seed: number; only?: string[] }>();

const rounded = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function cellsOf(words: number, { job, ours, beside, note = '' }: Row): string[] {
  const figure = ({ milliseconds, megabytes }: Figure): string[] => [
    rounded(milliseconds),
    megabytes ? rounded(megabytes) : '',
  ];
  const ratio = `${rounded(ours.milliseconds / beside.milliseconds)}×`;
  return [words.toLocaleString('en'), job, ...figure(ours), beside.name, ...figure(beside), ratio, note];
}

const table = [['words', 'job', 'ms', 'peak MB', 'peer or floor', 'ms', 'peak MB', 'our time ÷ its', 'result']];
const scratch = mkdtempSync(join(tmpdir(), 'greenroom-bench-'));
try {
  for (const words of sizes) {
    const dir = join(scratch, String(words));
    writeStory(generateStory({ words, seed }), dir);
    for (const name of only ?? Object.keys(BENCHMARKS)) {
      console.error(`${name}, ${words.toLocaleString('en')} words…`);
      table.push(...(await BENCHMARKS[name]!({ dir, words, seed })).map((row) => cellsOf(words, row)));
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

const widths = table[0]!.map((_, column) => Math.max(3, ...table.map((cells) => cells[column]!.length)));
table.splice(
  1,
  0,
  widths.map((width) => '-'.repeat(width)),
);
console.log(`\nSeed ${seed}, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
for (const cells of table) console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`);
