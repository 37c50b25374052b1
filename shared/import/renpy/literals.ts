// Python that can be read without knowing the game.
import { attempt, Unsupported } from '../unsupported.ts';
import { Scanner } from './scanner.ts';

export interface Arguments {
  positional: string[];
  named: Map<string, string>;
}

/** The value of a string literal, with or without the `_()` that marks it for translation. */
export function stringIn(source: string | undefined): string | undefined {
  const scanner = new Scanner(source?.replace(/^_{1,2}\(([^]*)\)$/, '$1') ?? '');
  const raw = scanner.string()?.raw;
  return raw !== undefined && scanner.done ? unescaped(raw) : undefined;
}

export function unescaped(raw: string): string {
  return raw.replace(/\\(u[\da-fA-F]{4}|[nt"'\\])/g, (_, code: string) =>
    code[0] === 'u' ? String.fromCharCode(parseInt(code.slice(1), 16)) : ({ n: '\n', t: '\t' }[code] ?? code),
  );
}

export function numberIn(source: string | undefined): number | undefined {
  const digits = /^\(?\s*(-?(?:\d+\.?\d*|\.\d+))\s*\)?$/.exec(source ?? '')?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function argumentsOf(sources: string[]): Arguments {
  const given: Arguments = { positional: [], named: new Map() };
  for (const source of sources) {
    const [, name, value] = /^(\p{ID_Continue}+)\s*=(?!=)\s*([^]*)$/u.exec(source) ?? [];
    if (name) given.named.set(name, value!);
    else given.positional.push(source);
  }
  return given;
}

/** Source that is one call and nothing else. */
export function callIn(source: string): (Arguments & { name: string; sources: string[] }) | undefined {
  const scanner = new Scanner(source);
  const name = scanner.path();
  const sources = name ? whole(scanner, '(') : undefined;
  return sources && { name: name!, sources, ...argumentsOf(sources) };
}

/** The sources of the items of a list, a tuple, a set or a dictionary that is written out. */
export function itemsIn(source: string): string[] | undefined {
  const made = callIn(source);
  if (!made) return bracketed(source);
  return /^(?:set|list)$/.test(made.name) ? bracketed(made.sources[0] ?? '[]') : undefined;
}

function bracketed(source: string): string[] | undefined {
  const bracket = source[0];
  if (bracket !== '(' && bracket !== '[' && bracket !== '{') return undefined;
  const scanner = new Scanner(source.trimEnd());
  const items = whole(scanner, bracket);
  return bracket === '(' && items?.length === 1 && !scanner.endedInComma ? undefined : items;
}

/** The sources of the fields of a dictionary or a plain object, by name. */
export function fieldsIn(source: string): Map<string, string> | undefined {
  const made = callIn(source);
  if (made) {
    return /^(?:dict|object|(?:types\.)?SimpleNamespace)$/.test(made.name) && made.positional.length === 0
      ? made.named
      : undefined;
  }
  const items = source[0] === '{' ? itemsIn(source) : undefined;
  const fields = items?.map((item) => /^(["'])([^"'\\.]+)\1\s*:\s*([^]+)$/.exec(item));
  return fields?.every((field) => field !== null) ? new Map(fields.map((field) => [field[2]!, field[3]!])) : undefined;
}

function whole(scanner: Scanner, bracket: '(' | '[' | '{'): string[] | undefined {
  const sources = attempt(() => scanner.arguments(bracket));
  return sources instanceof Unsupported || !scanner.done ? undefined : sources;
}
