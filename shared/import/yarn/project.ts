import { minimatch } from 'minimatch';
import { z } from 'zod';
import { Refusal } from '../../refusal.ts';
import { tagOf } from '../../translation/language.ts';
import { parse, type ParseError } from 'jsonc-parser';
import type { Source } from '../imported.ts';

const SETTINGS = z.object({
  projectName: z.string().nullish(),
  sourceFiles: z.array(z.string()).default(['**/*.yarn']),
  excludeFiles: z.array(z.string()).nullish(),
  baseLanguage: z.string().default('en'),
  localisation: z
    .record(z.string(), z.object({ strings: z.string().nullish(), assets: z.string().nullish() }))
    .nullish(),
});

export interface Project {
  title?: string;
  language: string;
  scripts: string[];
  /** String tables, by the name that the project gives their language. */
  tables: Map<string, string>;
  notes: string[];
}

/** What to import: one script, what a `.yarnproject` lists, or else every script in the folder. */
export function projectOf(source: Source): Project {
  const { entry } = source;
  if (entry && /\.yarn$/i.test(entry)) return { language: 'en', scripts: [entry], tables: new Map(), notes: [] };
  const { files } = source;
  const scripts = files.filter((file) => /\.yarn$/i.test(file));
  const [file, other] = (entry ? [entry] : files).filter((one) => /\.yarnproject$/i.test(one));
  if (other)
    throw new Refusal(`There are several Yarn projects there, such as ${file} and ${other}. Give one of them.`);
  if (!file) return { language: 'en', scripts, tables: new Map(), notes: [] };

  const errors: ParseError[] = [];
  const { data } = SETTINGS.safeParse(parse(source.read(file), errors, { allowTrailingComma: true }));
  if (!data || errors.length > 0)
    throw new Refusal(`${file} is not a Yarn project's JSON. Correct it, or give a .yarn file.`);
  const folder = file.slice(0, file.lastIndexOf('/') + 1);
  const matches = (one: string, pattern: string): boolean =>
    minimatch(one, minimatch.escape(folder) + pattern.replaceAll('\\', '/').replace(/^\.\//, ''), {
      nocase: true,
      dot: true,
      nobrace: true,
      noext: true,
    });

  const language = tagOf(data.baseLanguage) ?? 'en';
  const outside = data.sourceFiles.filter((pattern) => !scripts.some((one) => matches(one, pattern)));
  const notes = outside.map((pattern) => `No script in the folder matches "${pattern}", which ${file} lists.`);
  const tables = new Map<string, string>();
  for (const [name, { strings, assets }] of Object.entries(data.localisation ?? {})) {
    if (assets) notes.push(`The recordings and other assets in ${assets} are left out.`);
    if (!strings || tagOf(name) === language) continue;
    const table = files.find((one) => matches(one, strings));
    if (table) tables.set(name, table);
    else notes.push(`The string table ${strings} is not in the folder, so "${name}" is left out.`);
  }
  const isListed = (one: string): boolean =>
    data.sourceFiles.some((pattern) => matches(one, pattern)) &&
    !data.excludeFiles?.some((pattern) => matches(one, pattern));
  return { title: data.projectName || undefined, language, scripts: scripts.filter(isListed), tables, notes };
}
