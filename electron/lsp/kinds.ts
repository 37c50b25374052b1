// The story's kinds of thing, in LSP's words.

import { CompletionItemKind, SymbolKind } from 'vscode-languageserver';
import type { Completion, StorySymbol } from '../../shared/story/assist/answers.ts';
import type { Token } from '../../shared/story/parser.ts';

export const COMPLETION_KINDS: Record<Completion['kind'], CompletionItemKind> = {
  keyword: CompletionItemKind.Keyword,
  markup: CompletionItemKind.Keyword,
  function: CompletionItemKind.Function,
  constant: CompletionItemKind.Constant,
  scene: CompletionItemKind.Module,
  label: CompletionItemKind.Reference,
  character: CompletionItemKind.Class,
  variable: CompletionItemKind.Variable,
  parameter: CompletionItemKind.Variable,
  pose: CompletionItemKind.EnumMember,
  sprite: CompletionItemKind.Folder,
  background: CompletionItemKind.File,
  music: CompletionItemKind.File,
  sound: CompletionItemKind.File,
};

export const SYMBOL_KINDS: Record<StorySymbol['kind'], SymbolKind> = {
  scene: SymbolKind.Function,
  label: SymbolKind.Key,
  character: SymbolKind.Class,
  variable: SymbolKind.Variable,
};

/** Standard types only, which every colour scheme has. */
export const TOKEN_TYPES: Record<Token['type'], string> = {
  keyword: 'keyword',
  speaker: 'class',
  pose: 'enumMember',
  scene: 'namespace',
  variable: 'variable',
  function: 'function',
  asset: 'string',
  constant: 'enumMember',
  string: 'string',
  number: 'number',
  operator: 'operator',
  punctuation: 'operator',
  markup: 'macro',
  escape: 'macro',
  comment: 'comment',
  heading: 'type',
  id: 'comment',
};

export const TOKEN_LEGEND = [...new Set(Object.values(TOKEN_TYPES))];
