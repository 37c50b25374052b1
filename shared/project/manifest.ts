import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { Refusal } from '../refusal.ts';
import { CURLY_QUOTES } from '../story/syntax/lookalikes.ts';
import { CONFLICT_MARKER, conflictLine } from './conflict-marker.ts';
import { splitLines } from './hunks.ts';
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
  const fields: Record<string, unknown> = Object.fromEntries(
    manifestFields(text).map(({ name, value }) => [name, 'value' in value ? value.value : {}]),
  );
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

/** The fields in order, each a name and a value. As people edit JSON, it may have comments and trailing commas. */
export function manifestFields(text: string): { name: string; key: Node; value: Node }[] {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(
      text.replace(/^\uFEFF|^[^\S\r\n]+/gm, (margin) => ' '.repeat(margin.length)),
      errors,
      { allowTrailingComma: true },
    );
  } catch (cause) {
    throw new Refusal(`${MANIFEST} nests too deep. Mend it in a text editor.`, { cause });
  }
  if (errors[0]) throw new Refusal(whatIsWrong(text, errors[0]));
  if (root?.type !== 'object')
    throw new Refusal(`${MANIFEST} must hold one object, with "format", "title" and "start".`);
  return root.children!.map(({ children }) => {
    const [key, value] = children as [Node, Node];
    return { name: String(key.value).toLowerCase(), key, value };
  });
}

function whatIsWrong(text: string, { error, offset }: ParseError): string {
  const conflict = conflictLine(splitLines(text));
  if (conflict) return `${MANIFEST}:${conflict}: ${CONFLICT_MARKER}`;
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const advice = /[“”„]/.test(text[offset] ?? '') ? CURLY_QUOTES : 'Mend it in a text editor.';
  return `${MANIFEST} is not valid JSON at line ${splitLines(text.slice(0, offset)).length}: ${cause}. ${advice}`;
}
