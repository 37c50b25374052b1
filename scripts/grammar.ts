// Builds grammars/story/story.wasm.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, appendFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { digest, GRAMMAR, STAMP, WASM } from './grammar-stamp.ts';

function run(program: string, ...options: string[]): void {
  execFileSync(program, options, { cwd: GRAMMAR, stdio: 'inherit' });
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

const scratch = mkdtempSync(join(tmpdir(), 'grammar-'));
try {
  build(scratch);
} finally {
  rmSync(scratch, { recursive: true });
}
