import { setFlagsFromString } from 'node:v8';
import type { Parser } from '../../shared/story/parser.ts';
import { loadParser } from '../language/load-parser.ts';

/** The parser for a process that soon exits, which would otherwise wait for wasm to be optimized that it has done with. */
export function briefParser(): Promise<Parser> {
  setFlagsFromString('--wasm-tiering-budget=1000000000');
  return loadParser();
}
