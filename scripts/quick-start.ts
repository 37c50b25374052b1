// Loading modules is most of what `greenroom check` does for a short story.
import type { Plugin } from 'vite';

const BUILTIN_IMPORT = /^import ([\w$]+)?(?:, )?(\{.*\})? from ("node:[\w/]+");$/gm;

/** Puts all that `check` needs into one chunk, and has that and the command's entry take Node's modules as they are. */
export function quickStart(): Plugin {
  return {
    name: 'quick-start',
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups: [{ name: 'check', test: /cli[\\/]check\.ts$/ }] },
    }),
    // To import one is to read all its exports, and many of those are getters that load further modules.
    renderChunk(code, { name }) {
      if (name !== 'greenroom' && name !== 'check') return undefined;
      return code.replace(BUILTIN_IMPORT, (_, whole: string | undefined, parts: string | undefined, id: string) => {
        const module = `process.getBuiltinModule?.(${id}) ?? (await import(${id})).default`;
        return [whole, parts?.replaceAll(' as ', ': ')]
          .flatMap((names) => (names ? `const ${names} = ${module};` : []))
          .join(' ');
      });
    },
  };
}
