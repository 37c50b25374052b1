import * as lsp from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import about from '../../package.json' with { type: 'json' };
import type { Parser } from '../../shared/story/parser.ts';
import { TOKEN_LEGEND } from './kinds.ts';
import { answerRequests } from './requests.ts';
import { Workspaces } from './workspaces.ts';

const CAPABILITIES: lsp.ServerCapabilities = {
  positionEncoding: 'utf-16',
  textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: [' ', '.', '(', '{', '[', '/'] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  workspaceSymbolProvider: true,
  foldingRangeProvider: true,
  semanticTokensProvider: { legend: { tokenTypes: TOKEN_LEGEND, tokenModifiers: [] }, full: true, range: true },
  documentFormattingProvider: true,
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
};

/** Answers an editor. Returns what lets go of the folders that it watches. */
export function serve(connection: lsp.Connection, parser: Parser): () => Promise<void> {
  const workspaces = new Workspaces(connection, parser);
  const documents = new lsp.TextDocuments(TextDocument);
  documents.onDidOpen(({ document }) => workspaces.open(document.uri));
  documents.onDidChangeContent(({ document }) => workspaces.edit(document.uri, document.getText()));
  documents.onDidClose(({ document }) => workspaces.edit(document.uri));
  documents.listen(connection);

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    answerRequests(connection, workspaces, capabilities);
    connection.onInitialized(() => {
      for (const uri of [rootUri, ...(workspaceFolders ?? []).map((folder) => folder.uri)])
        if (uri) workspaces.project(uri);
    });
    return { capabilities: CAPABILITIES, serverInfo: { name: 'greenroom', version: about.version } };
  });
  const stop = (): Promise<void> => workspaces.close();
  connection.onShutdown(stop);
  return stop;
}
