import * as lsp from 'vscode-languageserver';
import { Refusal } from '../../shared/refusal.ts';
import type { Cursor, NameAt } from '../../shared/story/assist/answers.ts';
import { fixesFor } from '../../shared/story/assist/fixes.ts';
import { formatting } from '../../shared/story/assist/format.ts';
import { definitionsOf, nameAt } from '../../shared/story/assist/names.ts';
import { findSymbols, foldsIn } from '../../shared/story/assist/symbols.ts';
import { referencesTo } from '../../shared/story/references.ts';
import { renamed } from '../../shared/story/rename.ts';
import { completionList, documentSymbols, hover, semanticTokens } from './answers.ts';
import { lineEdits, workspaceEdit } from './edits.ts';
import { SYMBOL_KINDS } from './kinds.ts';
import { cursorOf, diagnosticOf, locationsOf, rangeOf } from './positions.ts';
import type { Workspace } from './workspace.ts';
import type { Workspaces } from './workspaces.ts';

type Answer<At, Params, Result> = (workspace: Workspace, at: At, params: Params) => Result;

export function answerRequests(on: lsp.Connection, workspaces: Workspaces, client: lsp.ClientCapabilities): void {
  const editing = client.workspace?.workspaceEdit;

  function inFile<Params extends { textDocument: { uri: string } }, Result>(answer: Answer<string, Params, Result>) {
    return (params: Params): Result | null => {
      const workspace = workspaces.of(params.textDocument.uri);
      const file = workspace?.fileOf(params.textDocument.uri);
      try {
        return workspace && file && workspace.story.lines(file) ? answer(workspace, file, params) : null;
      } catch (error) {
        throw error instanceof Refusal ? new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, error.message) : error;
      }
    };
  }
  const atCursor = <Params extends lsp.TextDocumentPositionParams, Result>(answer: Answer<Cursor, Params, Result>) =>
    inFile((workspace, file, params: Params) => answer(workspace, cursorOf(workspace, file, params.position), params));
  const atName = <Params extends lsp.TextDocumentPositionParams, Result>(answer: Answer<NameAt, Params, Result>) =>
    atCursor((workspace, cursor, params: Params) => {
      const name = nameAt(workspace.story, cursor);
      return name ? answer(workspace, name, params) : null;
    });

  on.onCompletion(atCursor(completionList));
  on.onHover(atCursor(hover));
  on.onDefinition(atName((workspace, { target }) => locationsOf(workspace, definitionsOf(workspace.story, target))));
  on.onReferences(
    atName((workspace, { target }, { context }: lsp.ReferenceParams) => {
      const all = referencesTo(workspace.story, target);
      return locationsOf(
        workspace,
        context.includeDeclaration ? all : all.filter(({ role }) => role !== 'declaration'),
      );
    }),
  );
  on.onPrepareRename(atName((workspace, name) => ({ range: rangeOf(workspace, name), placeholder: name.target.name })));
  on.onRenameRequest(
    atName((workspace, name, { newName }: lsp.RenameParams) => {
      const isDeclaration = definitionsOf(workspace.story, name.target).some(
        ({ file, line }) => file === name.file && line === name.line,
      );
      const revision = renamed(
        workspace.story,
        name.target,
        newName,
        isDeclaration ? name : undefined,
        workspace.beside(),
      );
      return workspaceEdit(workspace, revision, editing);
    }),
  );
  on.onDocumentSymbol(inFile(documentSymbols));
  on.onWorkspaceSymbol(({ query }) =>
    workspaces.all.flatMap((workspace) =>
      findSymbols(workspace.story, query).map((symbol) => ({
        name: symbol.name,
        kind: SYMBOL_KINDS[symbol.kind],
        containerName: symbol.scene,
        location: locationsOf(workspace, [symbol])[0]!,
      })),
    ),
  );
  on.onFoldingRanges(
    inFile(({ story }, file) =>
      foldsIn(story, file).map(({ line, lastLine }) => ({ startLine: line - 1, endLine: lastLine - 1 })),
    ),
  );
  const tokens = inFile((workspace, file, { range }: lsp.SemanticTokensParams & { range?: lsp.Range }) =>
    semanticTokens(workspace, file, range),
  );
  on.languages.semanticTokens.on((params) => tokens(params) ?? { data: [] });
  on.languages.semanticTokens.onRange((params) => tokens(params) ?? { data: [] });
  on.onDocumentFormatting(inFile((workspace, file) => lineEdits(workspace, file, formatting(workspace.story, file))));
  on.onCodeAction(
    inFile((workspace, file, { range }: lsp.CodeActionParams) =>
      fixesFor(workspace.story, file, range.start.line + 1, range.end.line + 1).map((fix) => ({
        title: fix.title,
        kind: lsp.CodeActionKind.QuickFix,
        diagnostics: [diagnosticOf(workspace, fix.diagnostic)],
        edit: workspaceEdit(workspace, { edits: fix.patches, replacements: fix.replacements }),
      })),
    ),
  );
}
