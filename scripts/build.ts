import { chmodSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, normalize, parse } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import react from '@vitejs/plugin-react';
import { strToU8, zipSync } from 'fflate';
import { build, type InlineConfig } from 'vite';
import { BRIDGE_SCRIPT, BUNDLE, bundleManifest } from '../electron/mcp/bridge/manifest.ts';
import { RUNNER_SCRIPT } from '../electron/runner/script.ts';
import manifest from '../package.json' with { type: 'json' };
import { Licences } from './licences.ts';
import { quickStart } from './quick-start.ts';

const root = join(import.meta.dirname, '..');
const path = (file: string) => join(root, file);
const licences = new Licences();
const common = {
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  plugins: [licences.collector()],
} satisfies InlineConfig;

function buildForNode(input: Record<string, string>, format: 'es' | 'cjs') {
  const extension = format === 'es' ? 'js' : 'cjs';
  return build({
    ...common,
    root,
    plugins: [...common.plugins, quickStart()],
    ssr: { noExternal: true, external: ['electron', ...Object.keys(manifest.dependencies)] },
    build: {
      ssr: true,
      // On an old Node the entry must still get far enough to hand over, or to say what is wrong.
      target: 'node20',
      outDir: path('dist/node'),
      emptyOutDir: false,
      rolldownOptions: {
        input,
        output: {
          format,
          // Flat, so that a chunk is as far from the package's root as its source is.
          entryFileNames: `[name].${extension}`,
          chunkFileNames: `[name]-[hash].${extension}`,
        },
      },
    },
  });
}

function buildWindow() {
  return build({
    ...common,
    root: path('renderer'),
    plugins: [...common.plugins, react()],
    worker: { plugins: () => [licences.collector()] },
    // The protocol handler puts a fresh one in its place.
    html: { cspNonce: 'STYLE_NONCE' },
    build: {
      target: 'chrome140',
      outDir: path('dist/renderer'),
      emptyOutDir: false,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      modulePreload: { polyfill: false },
      cssCodeSplit: false,
      rolldownOptions: {
        // web-tree-sitter imports these only when it runs in Node.
        external: ['fs/promises', 'module'],
        checks: { eval: false },
        // Every file is a round trip through the main process, so the first page comes in three, each with all that it imports.
        output: {
          codeSplitting: {
            groups: ['main.ts', 'parser.ts', 'app.tsx'].map((file) => ({
              name: parse(file).name,
              test: (id) => normalize(id) === path(`renderer/${file}`),
            })),
          },
        },
      },
    },
  });
}

/** A classic script, since neither a sandboxed frame nor a game opened from disk can load modules. */
function buildClassic(name: string, entry: string, outDir: string, base: string) {
  return build({
    ...common,
    root,
    base,
    build: {
      outDir: path(outDir),
      emptyOutDir: false,
      reportCompressedSize: false,
      lib: { entry, formats: ['iife'], name, fileName: () => `${name}.js`, cssFileName: name },
    },
  });
}

async function buildPlayer() {
  await buildClassic('player', 'renderer/player/main.ts', 'dist/renderer/player', '/player/');
  copyFileSync(path('renderer/player/index.html'), path('dist/renderer/player/index.html'));
}

/** Apart from the game's style, since each game takes only the faces that it needs. */
function buildFonts() {
  return build({
    ...common,
    root,
    base: './',
    build: {
      outDir: path('dist/game'),
      emptyOutDir: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: path('renderer/player/world-fonts.css'),
        output: { assetFileNames: '[name][extname]' },
      },
    },
  });
}

/** One script that needs nothing but Node. */
function buildStandalone(entry: string, script: string) {
  return build({
    ...common,
    root,
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      target: 'node20',
      outDir: path('dist/bridge'),
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: script, codeSplitting: false }, checks: { eval: false } },
    },
  });
}

function zipBridge() {
  const files = {
    'manifest.json': strToU8(JSON.stringify(bundleManifest, null, 2)),
    [BRIDGE_SCRIPT]: readFileSync(path(`dist/bridge/${BRIDGE_SCRIPT}`)),
    'licences.txt': readFileSync(path('dist/licences.txt')),
  };
  writeFileSync(path(`dist/bridge/${BUNDLE}`), zipSync(files));
}

function drawIcon() {
  const options = { fitTo: { mode: 'width', value: 256 }, font: { loadSystemFonts: false } } as const;
  writeFileSync(path('dist/icon.png'), new Resvg(readFileSync(path('icon/icon.svg')), options).render().asPng());
}

rmSync(path('dist'), { recursive: true, force: true });
await Promise.all([
  buildForNode(
    {
      desktop: 'electron/desktop/main.ts',
      greenroom: 'electron/cli/main.ts',
      'story-worker': 'electron/language/story-worker.ts',
      'import-worker': 'electron/desktop/import-worker.ts',
      'publish-worker': 'electron/publish/publish-worker.ts',
      'prover-worker': 'electron/prover/prover-worker.ts',
    },
    'es',
  ),
  buildForNode({ preload: 'electron/desktop/preload.ts' }, 'cjs'),
  buildWindow(),
  buildPlayer(),
  buildClassic('game', 'renderer/player/game/main.ts', 'dist/game', './'),
  buildFonts(),
  buildStandalone('electron/mcp/bridge/main.ts', BRIDGE_SCRIPT),
  buildStandalone('electron/runner/main.ts', RUNNER_SCRIPT),
]);
writeFileSync(path('dist/licences.txt'), `${licences.toString()}\n`);
zipBridge();
drawIcon();
chmodSync(path('dist/node/greenroom.js'), 0o755);
