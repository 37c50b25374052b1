import { createConnection } from 'vscode-languageserver/node';
import { loadParser } from '../language/load-parser.ts';
import { framed } from '../lsp/framing.ts';
import { serve } from '../lsp/server.ts';

export async function serveLanguage(): Promise<void> {
  const parser = await loadParser();
  const { reader, writer } = framed(process.stdin, process.stdout);
  const connection = createConnection(reader, writer);
  const stop = serve(connection, parser);
  reader.onClose(stop);
  connection.listen();
}
