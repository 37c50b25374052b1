import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const GRAMMAR = resolve(import.meta.dirname, '../grammars/story/src');

/** Gives ast-grep the same grammar as a native library, and returns its search of a project's chapters, as JSON. */
export function astGrepIn(root: string): (pattern: string) => string {
  const libraryPath = `${root}.so`;
  const sources = ['parser.c', 'scanner.c'].map((file) => join(GRAMMAR, file));
  execFileSync('cc', ['-O2', '-shared', '-fPIC', '-I', GRAMMAR, ...sources, '-o', libraryPath]);
  const customLanguages = { story: { libraryPath, extensions: ['story'], expandoChar: 'µ' } };
  writeFileSync(join(root, 'sgconfig.yml'), JSON.stringify({ ruleDirs: [], customLanguages }));
  return (pattern) =>
    execFileSync('ast-grep', ['run', '-l', 'story', '-p', pattern, '--json=compact', 'chapters'], {
      cwd: root,
      encoding: 'utf8',
      maxBuffer: 1e9,
    });
}
