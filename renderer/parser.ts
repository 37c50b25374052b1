import runtime from 'web-tree-sitter/web-tree-sitter.wasm?url';
import grammar from '../grammars/story/story.wasm?url';
import { Parser } from '../shared/story/parser.ts';

export const parser = await Parser.load({ runtime, grammar });
