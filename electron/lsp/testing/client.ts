import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-jsonrpc/node';
import { framed } from '../framing.ts';

/** A real client of the real server. `cli` is the script of the command line, as source or built. */
export async function startClient(cli: string, root: string, initialize = {}) {
  const server = spawn(process.execPath, [cli, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  const { reader, writer } = framed(server.stdout, server.stdin);
  const connection = createMessageConnection(reader, writer);
  const uri = (file: string) => pathToFileURL(join(root, file)).href;
  const published = new Map<string, { code: string }[]>();
  const news = new EventEmitter();
  connection.onNotification('textDocument/publishDiagnostics', (params) => {
    published.set(params.uri, params.diagnostics);
    news.emit(params.uri);
  });
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: uri(''), capabilities: {}, ...initialize });
  await connection.sendNotification('initialized', {});
  return {
    connection,
    pid: server.pid,
    uri,
    codes: (file: string) => published.get(uri(file))?.map(({ code }) => code),
    nextDiagnostics: (file: string) => once(news, uri(file)),
    // Each method has an answer of its own shape, which its caller looks into.
    ask: (method: string, file: string, params = {}) =>
      // oxlint-disable-next-line typescript/no-explicit-any
      connection.sendRequest<any>(`textDocument/${method}`, { textDocument: { uri: uri(file) }, ...params }),
    tell: (method: string, file: string, document = {}, params = {}) =>
      connection.sendNotification(`textDocument/${method}`, {
        textDocument: { uri: uri(file), ...document },
        ...params,
      }),
    /** As an editor that dies: the server must notice, and leave. */
    async close() {
      server.stdin.end();
      await exited;
      connection.dispose();
    },
  };
}
