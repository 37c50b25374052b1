import { Refusal } from '../refusal.ts';
import type { Parser } from '../story/parser.ts';
import type { Imported, Source } from './imported.ts';

interface Format {
  name: string;
  /** In lower case. The first is that of a script. */
  extensions: string[];
  /** An importer is loaded when it is needed, since ink's brings a compiler with it. */
  load(): Promise<(parser: Parser, source: Source) => Imported>;
}

export const FORMATS: Format[] = [
  { name: "Ren'Py", extensions: ['rpy'], load: async () => (await import('./renpy/import-renpy.ts')).importRenpy },
  { name: 'ink', extensions: ['ink'], load: async () => (await import('./ink/import-ink.ts')).importInk },
  {
    name: 'Yarn Spinner',
    extensions: ['yarn', 'yarnproject'],
    load: async () => (await import('./yarn/import-yarn.ts')).importYarn,
  },
];

const COMPILED = /\.(?:rpyc|rpa|ink\.json|yarnc)$/i;

export function formatOf(source: Source): Format {
  const files = source.entry ? [source.entry] : source.files;
  const found = FORMATS.filter(({ extensions }) =>
    files.some((file) => extensions.some((extension) => file.toLowerCase().endsWith(`.${extension}`))),
  );
  if (found.length === 1) return found[0]!;
  if (found.length > 1) {
    const names = found.map(({ name }) => name).join(' and ');
    throw new Refusal(`That folder holds both ${names} scripts. Give one script, or a folder with one kind.`);
  }
  const known = FORMATS.map(({ name, extensions }) => `${name} (.${extensions[0]})`);
  const compiled = files.find((file) => COMPILED.test(file));
  throw new Refusal(
    `There is no script of ${new Intl.ListFormat('en', { type: 'disjunction' }).format(known)} there.` +
      (compiled ? ` ${compiled} is compiled: give the source that it was made from.` : ''),
  );
}
