import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Language, Parser } from 'web-tree-sitter';
import { digest, GRAMMAR, STAMP, WASM } from './grammar-stamp.ts';

test('the committed wasm was built from these sources (else run `npm run grammar`)', () => {
  const [stamp] = WebAssembly.Module.customSections(new WebAssembly.Module(readFileSync(WASM)), STAMP);
  expect(Buffer.from(stamp)).toEqual(digest());
});

// The corpus runs on the wasm that ships, so the tests need neither the tree-sitter CLI nor a compiler.
await Parser.init();
const parser = new Parser().setLanguage(await Language.load(readFileSync(WASM)));
const corpus = join(GRAMMAR, 'test/corpus');

for (const file of readdirSync(corpus)) {
  const [, ...parts] = readFileSync(join(corpus, file), 'utf8').split(/^={3,}\n/m);
  for (let at = 0; at < parts.length; at += 2) {
    const [script, tree] = parts[at + 1].split(/\n-{3,}\n/);
    test(`${file}: ${parts[at].trim()}`, () => {
      const { rootNode } = parser.parse(script);
      if (parts[at].includes('\n:error')) expect(rootNode.hasError).toBe(true);
      else expect(rootNode.toString()).toBe(tree.trim().replace(/\s+/g, ' '));
    });
  }
}
