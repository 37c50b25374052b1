import { Refusal } from '../refusal.ts';
import { MANIFEST } from './paths.ts';

export const FORMAT = 1;

export interface Manifest {
  format: number;
  title: string;
  /** The scene where the story begins. */
  start: string;
  language: string;
  /** Names readers' saves, so it never changes. Without one, the title does. */
  id?: string;
}

// Checked by hand, since loading a schema library would double the start-up time of `greenroom check`.
export function parseManifest(text: string): Manifest {
  const fields = parseObject(text);
  const { format } = fields;
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1) {
    throw new Refusal(`${MANIFEST} needs "format": ${FORMAT}, a number without quotes.`);
  }
  if (format > FORMAT) {
    throw new Refusal(
      `This project was saved by a newer Greenroom (format ${format}; this one reads format ${FORMAT}). ` +
        'Update Greenroom to open it.',
    );
  }
  const textField = (name: string, example: string, fallback?: string): string => {
    const value = fields[name] ?? fallback;
    if (typeof value === 'string' && value.trim()) return value.trim();
    throw new Refusal(`${MANIFEST} needs "${name}" as text, such as "${name}": "${example}".`);
  };
  return {
    format,
    title: textField('title', 'My Story'),
    start: textField('start', 'opening'),
    language: textField('language', 'en', 'en'),
    ...(fields.id !== undefined && { id: textField('id', 'my-story') }),
  };
}

function parseObject(text: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    throw new Refusal(`${MANIFEST} is not valid JSON: ${(error as Error).message}. Mend it in a text editor.`);
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Record<string, unknown>;
  throw new Refusal(`${MANIFEST} must hold one object, with "format", "title" and "start".`);
}
