// Between the story's places and LSP's. Both count UTF-16 units; LSP counts lines from 0, and counts a BOM if it was sent.

import * as lsp from 'vscode-languageserver';
import type { Diagnostic, Location } from '../../shared/story/answers.ts';
import type { Cursor } from '../../shared/story/assist/answers.ts';
import type { Span } from '../../shared/story/nodes.ts';
import type { Workspace } from './workspace.ts';

function margin({ story }: Workspace, { file, line }: Location): number {
  return line === 1 && story.lines(file)?.[0]?.startsWith('\uFEFF') ? 1 : 0;
}

export function cursorOf(workspace: Workspace, file: string, position: lsp.Position): Cursor {
  const line = position.line + 1;
  return { file, line, column: Math.max(0, position.character - margin(workspace, { file, line })) };
}

export function rangeOf(workspace: Workspace, at: Location & Span): lsp.Range {
  const [line, left] = [at.line - 1, margin(workspace, at)];
  return { start: { line, character: left + at.from }, end: { line, character: left + at.to } };
}

export function locationsOf(workspace: Workspace, places: readonly (Location & Span)[]): lsp.Location[] {
  return [...Map.groupBy(places, ({ file }) => file)].flatMap(([file, inFile]) => {
    const uri = workspace.uriOf(file);
    return inFile.map((place) => ({ uri, range: rangeOf(workspace, place) }));
  });
}

export function diagnosticOf(workspace: Workspace, diagnostic: Diagnostic): lsp.Diagnostic {
  const { code, message } = diagnostic;
  const severity = diagnostic.severity === 'error' ? lsp.DiagnosticSeverity.Error : lsp.DiagnosticSeverity.Warning;
  return { range: rangeOf(workspace, diagnostic), severity, code, message, source: 'greenroom' };
}
