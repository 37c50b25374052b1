import { z } from 'zod';
import { MAX_LINE_LENGTH } from '../../shared/story/lines.ts';
import { translationEdits } from '../translation/edits.ts';
import { clip, fit, ROOM } from './results.ts';
import { offset, readTool, writeTool } from './tool.ts';

const MAX_BATCH = 500;
const CONTEXT = 120;
const language = z.string().max(40);

export const translationTools = [
  readTool({
    name: 'read_untranslated',
    description: 'Lines to translate or review in a language (fr, pt-BR), with context.',
    keywords:
      'missing outdated stale remaining strings translation localisation localization locale French German ' +
      'Spanish Japanese Chinese',
    input: z.object({ language, scene: z.string().optional(), offset }),
    label: (args) => `Read what is left to translate into ${args.language}`,
    async read(search, project) {
      const { rows, total, version } = await project.story.translationRows({ ...search, show: 'open' });
      const all = rows.map(({ file: _file, line: _line, kind, status, translation, before, after, ...row }, at) => ({
        ...row,
        kind: kind === 'line' ? undefined : kind,
        review: status === 'review' || undefined,
        translation: translation || undefined,
        // A neighbour that is on the page is not told twice.
        before: before && !(at > 0 && before.endsWith(rows[at - 1]!.text)) ? clip(before, CONTEXT) : undefined,
        after: after && !(rows[at + 1] && after.endsWith(rows[at + 1]!.text)) ? clip(after, CONTEXT) : undefined,
      }));
      const lines = all.slice(0, Math.max(1, fit(all, ROOM).length));
      const next = (search.offset ?? 0) + lines.length;
      const more = `Written lines leave this list: write these and call again, or pass them by with offset ${next}.`;
      return { version, lines, total, ...(next < total && { more }) };
    },
  }),

  writeTool({
    name: 'write_translations',
    description: 'Save translations by id. Keep {variables} and [markup]. Starts a new language.',
    keywords:
      'store submit add translate localise localize locale version lines French German Spanish Japanese Chinese',
    input: z.object({
      language,
      lines: z
        .array(z.object({ id: z.string(), text: z.string().max(MAX_LINE_LENGTH) }))
        .min(1)
        .max(MAX_BATCH),
    }),
    label: (args) => `Translate into ${args.language}`,
    plan: (args, project) =>
      translationEdits(project, args.version, { language: args.language, texts: args.lines, strict: true }),
  }),
];
