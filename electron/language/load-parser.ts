import { readFileSync } from 'node:fs';
import { Parser } from '../../shared/story/parser.ts';

// Joined at run time, or the bundler would take it for an asset to inline.
const GRAMMAR = ['..', '..', 'grammars', 'story', 'story.wasm'].join('/');

let loading: Promise<Parser> | undefined;

/** The one parser of this thread. */
export function loadParser(): Promise<Parser> {
  return (loading ??= Parser.load({ grammar: readFileSync(new URL(GRAMMAR, import.meta.url)) }));
}
