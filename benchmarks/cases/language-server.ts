import { startClient } from '../../electron/lsp/testing/client.ts';
import { readProject } from '../../electron/project/read-project.ts';
import { percentile, timed, type Figure, type Fixture, type Row } from '../benchmark.ts';
import { CLI, peakOf, runProcess } from '../measure-process.ts';

const ROUNDS = 60;
const RENAMES = 10;
const CAPABILITIES = { workspace: { workspaceEdit: { resourceOperations: ['rename'] } } };

/** Each finds the column where a name starts. */
const NAMES = { scene: /^ +jump (?=\w)/, variable: /^ +set (?=\w)/, speaker: /^ +(?=\w+: )/ };

/** A real client of the built server over stdio. Each request follows a keystroke in the chapter that it asks about. */
export async function languageServer({ dir }: Fixture): Promise<Row[]> {
  const { chapters } = readProject(dir);
  const { file, text } = chapters[Math.floor(chapters.length / 2)]!;
  const lines = text.split('\n');
  const checking = runProcess([CLI, 'check', dir]);
  const started = performance.now();
  const client = await startClient(CLI, dir, { capabilities: CAPABILITIES });
  let version = 1;
  await client.tell('didOpen', file, { languageId: 'story', version, text });
  await client.nextDiagnostics(file);
  const figure = (milliseconds: number): Figure => ({ milliseconds, megabytes: peakOf(client.pid) });
  const rows: Row[] = [
    {
      job: 'LSP start → first diagnostics',
      ours: figure(performance.now() - started),
      beside: { name: '`check`', milliseconds: checking.milliseconds, megabytes: checking.megabytes },
    },
  ];

  const prose = { line: lines.findIndex((line) => /^ +> /.test(line)), character: 0 };
  prose.character = lines[prose.line]!.indexOf('>') + 2;
  const type = (text: string, replaced = 0): Promise<void> => {
    const range = { start: prose, end: { ...prose, character: prose.character + replaced } };
    return client.tell('didChange', file, { version: ++version }, { contentChanges: [{ range, text }] });
  };
  const p95 = async (request: (round: number) => Promise<unknown>, rounds = ROUNDS): Promise<number> => {
    const samples: number[] = [];
    for (let round = 0; round < rounds; round++) {
      await type('a');
      samples.push(await timed(() => request(round)));
    }
    return percentile(samples, 0.95);
  };
  const beside = {
    name: 'a request with no answer',
    milliseconds: await p95(() => client.ask('foldingRange', 'none')),
  };

  for (const [kind, lead] of Object.entries(NAMES)) {
    const positions = lines.flatMap((written, line) => {
      const found = lead.exec(written);
      return found ? { line, character: found[0].length } : [];
    });
    for (const method of ['completion', 'references']) {
      let most = 0;
      const milliseconds = await p95(async (round) => {
        const position = positions[round % positions.length];
        const answer = await client.ask(method, file, { position, context: { includeDeclaration: true } });
        most = Math.max(most, (answer.items ?? answer).length);
      });
      const [job, note] = [`LSP ${method} of a ${kind}, p95`, `up to ${most.toLocaleString('en')}`];
      rows.push({ job, ours: figure(milliseconds), beside, target: { milliseconds: 20 }, note });
    }
    const rename = (round: number): Promise<unknown> =>
      client.ask('rename', file, { position: positions[round % positions.length], newName: 'renamed' });
    rows.push({ job: `LSP rename of a ${kind}, p95`, ours: figure(await p95(rename, RENAMES)), beside });
  }

  // An open brace breaks the line, and taking it out mends it.
  const diagnosed: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const breaks = round % 2 === 0;
    diagnosed.push(await timed(() => Promise.all([client.nextDiagnostics(file), breaks ? type('{') : type('', 1)])));
    if (client.codes(file)!.includes('syntax') !== breaks) throw new Error(`Stale diagnostics for ${file}.`);
  }
  rows.push({ job: 'LSP keystroke → diagnostics, p95', ours: figure(percentile(diagnosed, 0.95)), beside });
  await client.close();
  return rows;
}
