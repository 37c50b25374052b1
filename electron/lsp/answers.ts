import * as lsp from 'vscode-languageserver';
import type { Cursor, StorySymbol } from '../../shared/story/assist/answers.ts';
import { completionsAt } from '../../shared/story/assist/completion.ts';
import { hoverAt } from '../../shared/story/assist/hover.ts';
import { symbolsIn, tokensIn } from '../../shared/story/assist/symbols.ts';
import { bareLine } from '../../shared/story/lines.ts';
import { COMPLETION_KINDS, SYMBOL_KINDS, TOKEN_LEGEND, TOKEN_TYPES } from './kinds.ts';
import { rangeOf } from './positions.ts';
import type { Workspace } from './workspace.ts';

export function completionList(workspace: Workspace, cursor: Cursor): lsp.CompletionList {
  const { from, to, items, isCapped } = completionsAt(workspace.story, cursor);
  const range = rangeOf(workspace, { ...cursor, from, to });
  return {
    isIncomplete: isCapped,
    items: items.map(({ label, kind, detail = kind, suffix = '' }, rank) => ({
      label,
      kind: COMPLETION_KINDS[kind],
      detail,
      sortText: String(rank).padStart(3, '0'),
      textEdit: { range, newText: label + suffix },
    })),
  };
}

/** In plain text, so that no word of a story is taken for a link or a picture. */
export function hover(workspace: Workspace, cursor: Cursor): lsp.Hover | null {
  const found = hoverAt(workspace.story, cursor);
  if (!found) return null;
  const value = [found.heading, '', ...found.details].join('\n');
  return { contents: { kind: 'plaintext', value }, range: rangeOf(workspace, { ...cursor, ...found }) };
}

/** With each label inside its scene. */
export function documentSymbols(workspace: Workspace, file: string): lsp.DocumentSymbol[] {
  const inScene = Map.groupBy(symbolsIn(workspace.story, file), ({ scene }) => scene);
  const lines = workspace.story.lines(file)!;
  const convert = (symbol: StorySymbol): lsp.DocumentSymbol => {
    const { name, kind, line, lastLine } = symbol;
    const { end } = rangeOf(workspace, { file, line: lastLine, from: 0, to: bareLine(lines[lastLine - 1]!).length });
    const labels = kind === 'scene' ? inScene.get(name) : undefined;
    return {
      name,
      kind: SYMBOL_KINDS[kind],
      range: { start: { line: line - 1, character: 0 }, end },
      selectionRange: rangeOf(workspace, symbol),
      children: labels?.filter((label) => line < label.line && label.line <= lastLine).map(convert),
    };
  };
  return inScene.get(undefined)?.map(convert) ?? [];
}

export function semanticTokens(workspace: Workspace, file: string, range?: lsp.Range): lsp.SemanticTokens {
  const builder = new lsp.SemanticTokensBuilder();
  for (const token of tokensIn(workspace.story, file, range && range.start.line + 1, range && range.end.line + 1)) {
    const { start } = rangeOf(workspace, { file, ...token });
    builder.push(start.line, start.character, token.to - token.from, TOKEN_LEGEND.indexOf(TOKEN_TYPES[token.type]), 0);
  }
  return { data: builder.build().data };
}
