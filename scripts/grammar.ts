// Builds grammars/story/story.wasm. With --check, proves instead that what is committed is current and correct.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, appendFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const GRAMMAR = join(import.meta.dirname, '../grammars/story');
const WASM = join(GRAMMAR, 'story.wasm');
const SOURCES = ['grammar.js', 'src/parser.c', 'src/scanner.c', 'queries/highlights.scm', 'src/highlights.json'];
const STAMP = 'sources-sha256';

function run(program: string, ...options: string[]): void {
  execFileSync(program, options, { cwd: GRAMMAR, stdio: 'inherit' });
}

/** Compilers differ in their bytes, so the wasm carries a digest of its sources, and that is what is compared. */
function digest(): Buffer {
  const hash = createHash('sha256');
  for (const source of SOURCES) hash.update(readFileSync(join(GRAMMAR, source)));
  return hash.digest();
}

function build(scratch: string): void {
  run('tree-sitter', 'generate');
  // As JSON, so that Node and the bundler can both import it.
  const highlights = readFileSync(join(GRAMMAR, 'queries/highlights.scm'), 'utf8');
  writeFileSync(join(GRAMMAR, 'src/highlights.json'), JSON.stringify(highlights));
  const objects = ['parser', 'scanner'].map((name) => {
    const object = join(scratch, `${name}.o`);
    const target = ['--target=wasm32-unknown-emscripten', '-isystem', '/usr/include/wasm32-wasi'];
    run('clang', ...target, '-O2', '-fPIC', '-fvisibility=hidden', '-Isrc', '-c', `src/${name}.c`, '-o', object);
    return object;
  });
  const shared = ['--experimental-pic', '-shared', '--no-entry', '--allow-undefined', '--strip-debug'];
  run('wasm-ld', ...shared, '--export=tree_sitter_story', ...objects, '-o', WASM);
  // A custom section: id 0, its size, then a name and the content.
  const section = Buffer.concat([Buffer.of(STAMP.length), Buffer.from(STAMP), digest()]);
  appendFileSync(WASM, Buffer.concat([Buffer.of(0, section.length), section]));
}

function check(): void {
  const [stamp] = WebAssembly.Module.customSections(new WebAssembly.Module(readFileSync(WASM)), STAMP);
  if (!stamp || !digest().equals(Buffer.from(stamp))) {
    console.error('story.wasm was not built from these sources. Run `npm run grammar` and commit the result.');
    process.exit(1);
  }
  run('tree-sitter', 'test', '--overview-only');
}

if (process.argv.includes('--check')) {
  check();
} else {
  const scratch = mkdtempSync(join(tmpdir(), 'grammar-'));
  try {
    build(scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
