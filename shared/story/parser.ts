import type { ParsedLine, Span } from './nodes.ts';

export interface Token extends Span {
  type:
    | 'keyword'
    | 'speaker'
    | 'pose'
    | 'scene'
    | 'variable'
    | 'function'
    | 'asset'
    | 'constant'
    | 'string'
    | 'number'
    | 'operator'
    | 'punctuation'
    | 'markup'
    | 'escape'
    | 'comment'
    | 'heading'
    | 'id';
}

export declare class Parser {
  /** `runtime` is web-tree-sitter.wasm, `grammar` is grammars/story/story.wasm: URLs, paths or bytes. */
  static load(wasm: { runtime?: string; grammar: string | Uint8Array }): Promise<Parser>;
  /** Takes a stored or a shown line. */
  parseLine(line: string): ParsedLine;
  /** Sorted and apart. Plain prose has no token. */
  highlight(line: string): Token[];
}
