import { deepStrictEqual, equal } from 'node:assert';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Channels } from '../../electron/channel/channels.ts';
import { Project } from '../../electron/project/project.ts';
import { openDatabase, type Database } from '../../electron/storage/database.ts';
import { counted } from '../../shared/counted.ts';
import { astGrepIn } from '../ast-grep.ts';
import { percentile, timed, type Fixture, type Row } from '../benchmark.ts';
import { inOwnProcess } from '../connect.ts';
import { peakOf } from '../measure-process.ts';

const SEARCHES = ['set $V += 1', 'if $V >= 3'];
const REWRITES = [
  { pattern: 'set $V += 1', replacement: 'set $V = $V + 1' },
  { pattern: 'mira: $TEXT', replacement: 'noor: $TEXT' },
];
const RUNS = 7;

export const patterns = inOwnProcess(import.meta.url);

export async function measure({ dir }: Fixture): Promise<Row[]> {
  const copy = `${dir}-rewritten`;
  cpSync(dir, copy, { recursive: true });
  const db = openDatabase(`${copy}-home`);
  const project = await Project.open(copy, db);
  try {
    await project.story.problems();
    project.settle();
    const rows = await searching(project);
    for (const rewrite of REWRITES) rows.push(await rewriting(project, db, rewrite));
    return rows;
  } finally {
    await project.close();
    db.close();
  }
}

async function median(work: () => unknown): Promise<number> {
  const samples: number[] = [];
  while (samples.length < RUNS) samples.push(await timed(work));
  return percentile(samples, 0.5);
}

/** ast-grep must find the same text on the same lines. */
async function searching({ root, story }: Project): Promise<Row[]> {
  const astGrep = astGrepIn(root);
  const rows: Row[] = [];
  for (const pattern of SEARCHES) {
    const peer = (): string => astGrep(pattern);
    const theirs: { file: string; text: string; range: { start: { line: number } } }[] = JSON.parse(peer());
    const { matches } = await story.findPattern(pattern, Infinity);
    deepStrictEqual(
      matches.map(({ file, line, text }) => `${file}:${line}: ${text}`).sort(),
      theirs.map(({ file, range, text }) => `${file}:${range.start.line + 1}: ${text}`).sort(),
    );
    rows.push({
      job: `search for \`${pattern}\``,
      ours: { milliseconds: await median(() => story.findPattern(pattern, Infinity)), megabytes: peakOf() },
      beside: { name: 'ast-grep', milliseconds: await median(peer) },
      target: { ratio: 1 / 5 },
      note: counted(matches.length, 'place'),
    });
  }
  return rows;
}

/** Through the gate, as an agent does it. */
async function rewriting(project: Project, db: Database, rewrite: (typeof REWRITES)[number]): Promise<Row> {
  const channels = new Channels(db);
  channels.setProject(project);
  const call = async (name: string, args: object): Promise<Record<string, unknown>> =>
    (await channels.call(name, args, { clientId: 'benchmark', clientName: 'Benchmark' })).structuredContent!;
  const { seat } = await call('join_builder_channel', { code: /GR-[\w-]+/.exec(channels.invite(''))![0] });
  const commandId = channels.send('Rewrite', {}).id;
  await call('wait_for_builder_command', { seat, cursor: 0 });
  let sites = 0;
  const milliseconds = await timed(async () => {
    const { id, counts } = await call('ast_edit', { seat, commandId, ...rewrite });
    equal((await call('resolve', { seat, commandId, id, action: 'apply' })).status, 'applied');
    ({ sites } = counts as { sites: number });
  });
  channels.end();
  channels.close();
  equal((await project.story.findPattern(rewrite.pattern, 0)).total, 0);
  const paths = project.changesAt(project.version).map(({ file }) => join(project.root, file));
  const saving = await timed(() => {
    for (const path of paths) writeFileAtomic.sync(path, readFileSync(path));
  });
  return {
    job: `stage and commit a rewrite of \`${rewrite.pattern}\``,
    ours: { milliseconds, megabytes: peakOf() },
    beside: { name: 'save the same files', milliseconds: saving },
    // A second for 5,000 sites.
    target: { milliseconds: Math.max(1000, sites / 5) },
    note: counted(sites, 'site'),
  };
}
