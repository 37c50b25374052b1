import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { condaPackage } from '../../electron/toolchain/conda.js';
import { electronBinary } from '../../electron/toolchain/electron.js';
import { isOnPath, ROOT } from '../../electron/toolchain/programs.js';
import { peerProgram, systemPackages } from './packages.js';
import { putOnPath, run } from './shell.js';

const NODE = process.execPath;

/** @type {Record<string, (args: string[]) => void>} */
export const tasks = {
  build,

  // npm runs this before it packs, and when it installs from git. Neither needs Electron.
  prepare: bundle,

  start(args) {
    build();
    // npm runs scripts in the package's folder, but a relative path means where the user stands.
    const folder = args.map((path) => resolve(process.env.INIT_CWD ?? '', path));
    withDisplay(NODE, 'dist/node/greenroom.js', ...folder);
  },

  test() {
    run(NODE, binOf('prettier'), '--check', '.');
    run(NODE, binOf('oxlint'), '--type-aware');
    run(NODE, binOf('typescript', 'tsc'));
    build();
    // The test of a real client runs on a network with nothing else on it.
    systemPackages('iproute2');
    // Published games are tested in a browser. Ubuntu's package of it is only a way into Snap.
    if (
      !isOnPath('chromium') &&
      existsSync('/etc/os-release') &&
      /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
    )
      systemPackages('chromium');
    peerProgram('nvim', '0.12');
    run(NODE, binOf('vitest'), 'run');
    playwright();
  },

  bench(args) {
    build();
    peerProgram('ast-grep', '0.41');
    withDisplay(NODE, 'benchmarks/run.ts', ...args);
  },

  soak(args) {
    build();
    withDisplay(NODE, 'benchmarks/soak.ts', ...args);
  },

  package(targets) {
    build();
    // electron-builder would fetch an archiver from GitHub.
    systemPackages('7zip');
    run(NODE, 'scripts/package.ts', ...targets);
  },

  'test:package'(args) {
    build();
    systemPackages('xdotool', 'xclip');
    playwright('--config', 'e2e/packaged/playwright.config.ts', ...args);
  },

  grammar() {
    const advice = 'Working on the grammar takes the tree-sitter CLI.';
    putOnPath(
      join(
        condaPackage('tree-sitter', () => 'tree-sitter-cli=0.26', advice),
        'bin',
      ),
    );
    systemPackages('clang', 'lld', 'wasi-libc');
    run(NODE, 'scripts/grammar.ts');
  },

  format() {
    run(NODE, binOf('prettier'), '--write', '.');
  },
};

function bundle() {
  run(NODE, 'scripts/build.ts');
}

function build() {
  systemPackages('libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1');
  electronBinary();
  bundle();
}

/** @param {string[]} args */
function playwright(...args) {
  withDisplay(NODE, binOf('@playwright/test', 'playwright'), 'test', ...args);
}

/**
 * A package's command as a script for Node, which starts alike on every system.
 * @param {string} name
 */
function binOf(name, command = name) {
  const folder = join(ROOT, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

/**
 * @param {string} program
 * @param {string[]} args
 */
function withDisplay(program, ...args) {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return run(program, ...args);
  systemPackages('xvfb', 'xauth', 'fonts-noto-core');
  console.log('This machine has no display, so windows open on a virtual one.');
  run('xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24', program, ...args);
}
