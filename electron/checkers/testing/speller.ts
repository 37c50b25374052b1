// A small language server that objects to "teh". It logs what it is sent, and misbehaves as its second argument says.
import { appendFileSync, existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { createMessageConnection } from 'vscode-jsonrpc/node';

const [log, manner] = process.argv.slice(2);
const record = (entry: object) => appendFileSync(log, `${JSON.stringify(entry)}\n`);
record({ pid: process.pid });
process.stdout.write('Speller 1.0\n');

const connection = createMessageConnection(process.stdin, process.stdout);
connection.onRequest('initialize', () => (manner === 'hang' ? new Promise(() => {}) : { capabilities: {} }));
connection.onNotification(async (method, { textDocument, contentChanges }) => {
  if (!/didOpen|didChange/.test(method)) return;
  const { text } = contentChanges?.[0] ?? textDocument;
  record({ text });
  if (manner === 'crash') process.exit(1);
  if (manner === 'flood') for (;;) await connection.sendNotification('window/logMessage', { message: 'Ha' });
  if (manner === 'babble') return void process.stdout.write(`Content-Length: 999999999\r\n\r\n${'x'.repeat(5e6)}`);
  if (manner === 'slow') while (!existsSync(`${log}.go`)) await setTimeout(5);
  const diagnostics = text.split('\n').flatMap((words: string, line: number) =>
    [...words.matchAll(/teh/g)].map(({ index }) => ({
      range: { start: { line, character: index }, end: { line, character: index + 3 } },
      message: manner === 'rude' ? `\u001B\u202E${'x'.repeat(9000)}` : 'Did you mean "the"?',
    })),
  );
  if (manner === 'rude') diagnostics.push(null, { message: 7 });
  await connection.sendNotification('textDocument/publishDiagnostics', { uri: textDocument.uri, diagnostics });
});
connection.listen();
