import { z } from 'zod';
import type { Diagnostic } from '../../shared/story/answers.ts';

const [MAX_READ, MAX_PER_FILE] = [5000, 200];
const [ERROR, MAX_MESSAGE_LENGTH, MAX_CODE_LENGTH] = [1, 300, 60];

const position = z.object({ line: z.int().min(0), character: z.int().min(0) });
const published = z.object({
  range: z.object({ start: position, end: position }),
  message: z.string(),
  severity: z.number().nullish(),
  code: z.union([z.string(), z.number()]).nullish(),
});

/** What a server says of `lines`, none of which is taken on trust. */
export function readPublished(items: unknown[], source: string, file: string, lines: readonly string[]): Diagnostic[] {
  return items
    .slice(0, MAX_READ)
    .flatMap((item): Diagnostic[] => {
      const { data } = published.safeParse(item);
      if (!data) return [];
      const { start, end } = data.range;
      const line = Math.min(start.line, lines.length - 1);
      const text = lines[line]!;
      const from = Math.min(start.character, text.length);
      const to = end.line > line ? text.length : Math.max(from, Math.min(end.character, text.length));
      // Runs of spaces stand where the script's code was, and are not the writer's.
      if (/^ {2,}$/.test(text.slice(from, to))) return [];
      const severity = data.severity === ERROR ? 'error' : 'warning';
      const code = plain(String(data.code ?? source), MAX_CODE_LENGTH);
      const message = plain(data.message, MAX_MESSAGE_LENGTH);
      return [{ severity, code, message, source, file, line: line + 1, from, to }];
    })
    .slice(0, MAX_PER_FILE);
}

function plain(text: string, length: number): string {
  return text
    .slice(0, length)
    .toWellFormed()
    .replace(/[\p{Cc}\p{Bidi_Control}]+/gu, ' ');
}
