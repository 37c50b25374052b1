import { Scanner } from './scanner.ts';

/** The value of a Python string literal, with or without the `_()` that marks it for translation. */
export function stringIn(source: string | undefined): string | undefined {
  const scanner = new Scanner(source?.replace(/^_{1,2}\(([^]*)\)$/, '$1') ?? '');
  const raw = scanner.string()?.raw;
  return raw !== undefined && scanner.done ? unescaped(raw) : undefined;
}

export function unescaped(raw: string): string {
  return raw.replace(/\\(u[\da-fA-F]{4}|[n"'\\])/g, (_, code: string) =>
    code[0] === 'u' ? String.fromCharCode(parseInt(code.slice(1), 16)) : code === 'n' ? '\n' : code,
  );
}
