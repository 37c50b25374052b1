import { startClient } from '../../electron/lsp/testing/client.ts';
import { readProject } from '../../electron/project/read-project.ts';
import { percentile, timed, type Fixture, type Row } from '../benchmark.ts';
import { CLI } from '../measure-process.ts';

const ROUNDS = 100;

/** Each finds the column where a name starts. */
const NAMES = { scene: /^ +jump (?=\w)/, variable: /^ +set (?=\w)/, speaker: /^ +(?=\w+: )/ };

/** A real client of the built server over stdio. Each request follows a keystroke in the chapter that it asks about. */
export async function languageServer({ dir }: Fixture): Promise<Row[]> {
  const { chapters } = readProject(dir);
  const { file, text } = chapters[Math.floor(chapters.length / 2)]!;
  const lines = text.split('\n');
  const client = await startClient(CLI, dir);
  let version = 1;
  await client.tell('didOpen', file, { languageId: 'story', version, text });
  await client.connection.sendRequest('workspace/symbol', { query: '' });
  while (!client.codes(file)) await client.ask('foldingRange', file);

  const prose = { line: lines.findIndex((line) => /^ +> /.test(line)), character: 0 };
  prose.character = lines[prose.line]!.indexOf('>') + 2;
  const keystroke = { contentChanges: [{ range: { start: prose, end: prose }, text: 'a' }] };
  const p95 = async (request: (round: number) => Promise<unknown>): Promise<number> => {
    const samples: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await client.tell('didChange', file, { version: ++version }, keystroke);
      samples.push(await timed(() => request(round)));
    }
    return percentile(samples, 0.95);
  };
  const beside = {
    name: 'a request with no answer',
    milliseconds: await p95(() => client.ask('foldingRange', 'none')),
  };

  const rows: Row[] = [];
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
      rows.push({ job: `LSP ${method} of a ${kind} (up to ${most}), p95`, ours: { milliseconds }, beside });
    }
  }
  await client.close();
  return rows;
}
