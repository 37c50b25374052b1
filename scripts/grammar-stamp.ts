import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const GRAMMAR = join(import.meta.dirname, '../grammars/story');
export const WASM = join(GRAMMAR, 'story.wasm');
const SOURCES = ['grammar.js', 'src/parser.c', 'src/scanner.c', 'queries/highlights.scm', 'src/highlights.json'];
export const STAMP = 'sources-sha256';

/** Compilers differ in their bytes, so the wasm carries a digest of its sources, and that is what is compared. */
export function digest(): Buffer {
  const hash = createHash('sha256');
  for (const source of SOURCES) hash.update(readFileSync(join(GRAMMAR, source)));
  return hash.digest();
}
