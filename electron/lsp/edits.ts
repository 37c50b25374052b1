import * as lsp from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { commonEnds } from '../../shared/project/common-ends.ts';
import type { Hunk } from '../../shared/project/hunks.ts';
import { settingField } from '../../shared/project/manifest-edit.ts';
import { readLine } from '../../shared/project/stored-line.ts';
import type { TextEdit } from '../../shared/project/text-edit.ts';
import { Refusal } from '../../shared/refusal.ts';
import { bareLine } from '../../shared/story/lines.ts';
import type { Rewording } from '../../shared/story/rename-beside.ts';
import type { Revision } from '../../shared/story/rename.ts';
import { Folder } from '../project/folder.ts';
import { rangeOf } from './positions.ts';
import type { Workspace } from './workspace.ts';

/** Each hunk replaces lines one for one. Only the part that differs is sent, so the writer's cursor keeps its place. */
export function lineEdits(workspace: Workspace, file: string, hunks: readonly Hunk[]): lsp.TextEdit[] {
  return hunks.flatMap(({ line, removed, added }) =>
    removed.map((stored, at) => {
      const [before, after] = [bareLine(stored), bareLine(added[at]!)];
      const { head, tail } = commonEnds(before, after);
      return {
        range: rangeOf(workspace, { file, line: line + at + 1, from: head, to: before.length - tail }),
        newText: after.slice(head, after.length - tail),
      };
    }),
  );
}

export function workspaceEdit(
  workspace: Workspace,
  { edits, start, rewordings = [], replacements = [] }: Revision & { replacements?: TextEdit[] },
  client: lsp.WorkspaceEditClientCapabilities = {},
): lsp.WorkspaceEdit {
  const changes: Record<string, lsp.TextEdit[]> = {};
  const add = (file: string, more: lsp.TextEdit[]): void => {
    const uri = workspace.uriOf(file);
    changes[uri] = (changes[uri] ?? []).concat(more);
  };
  const moves: lsp.RenameFile[] = [];
  for (const edit of edits) {
    if (edit.kind === 'patch') add(edit.file, lineEdits(workspace, edit.file, edit.hunks));
    if (edit.kind === 'rename') moves.push(lsp.RenameFile.create(workspace.uriOf(edit.file), workspace.uriOf(edit.to)));
  }
  for (const replacement of replacements) add(replacement.file, [storedEdit(workspace, replacement)]);
  for (const rewording of rewordings) add(rewording.file, rewordingEdits(workspace, rewording));
  if (start !== undefined) add(...startEdit(workspace, start));

  if (moves.length === 0) return { changes };
  if (!client.resourceOperations?.includes('rename'))
    throw new Refusal('This also renames files, which your editor cannot do for it. Rename it in Greenroom.');
  const texts = Object.entries(changes).map(([uri, all]) => lsp.TextDocumentEdit.create({ uri, version: null }, all));
  return { documentChanges: [...texts, ...moves] };
}

/** New lines go after the line's id, and end as the chapter's own do. */
function storedEdit(workspace: Workspace, edit: TextEdit): lsp.TextEdit {
  const lines = workspace.story.lines(edit.file)!;
  const { length } = bareLine(lines[edit.line - 1]!);
  const span = edit.insert.startsWith('\n') ? { from: length, to: length } : {};
  const newText = edit.insert.replaceAll('\n', readLine(lines[0]!).end || '\n');
  return { range: rangeOf(workspace, { ...edit, ...span }), newText };
}

function rewordingEdits(workspace: Workspace, { file, hunks }: Rewording): lsp.TextEdit[] {
  const end = /\r\n?|\n/.exec(new Folder(workspace.root).readText(file))?.[0] ?? '\n';
  return hunks.map(({ line, removed, added }) => ({
    range: lsp.Range.create(line, 0, line + removed.length - 1, removed.at(-1)!.length),
    newText: added.join(end),
  }));
}

function startEdit(workspace: Workspace, start: string): [file: string, edits: lsp.TextEdit[]] {
  const folder = new Folder(workspace.root);
  const file = folder.manifestFile();
  const text = workspace.openText(file) ?? folder.readText(file).replace(/^\uFEFF/, '');
  const document = TextDocument.create(file, 'json', 0, text);
  const edits: lsp.TextEdit[] = [];
  settingField(text, 'start', start).iterChanges((from, to, _from, _to, insert) => {
    edits.push({
      range: { start: document.positionAt(from), end: document.positionAt(to) },
      newText: insert.toString(),
    });
  });
  return [file, edits];
}
