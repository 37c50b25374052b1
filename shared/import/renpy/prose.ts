import { escapeProse } from '../../story/spelling.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import { valueOf } from './expression.ts';
import { byText, capitalised, method } from './functions.ts';
import { printed, type Scope, type Value } from './values.ts';

/** Says how a statement that does come over plays differently. */
export type Differs = (reason: string) => void;

const MAX_LENGTH = 10_000;
const PIECE =
  /\\(u[\da-fA-F]{4}|[^])|\{\{|\[\[|%%|%\((\w+)\)[sd]|\{([^{}]*)\}|\[((?:[^[\]]|\[[^[\]]*\])*)\]|[ \t\n]+|[^\\{[% \t\n]+(?: [^\\{[% \t\n]+)*|[^]/g;
const FIELD = /^([^]*?)(?:!([a-z]+))?(?::([^\]!:)"']*))?(?:!([a-z]+))?$/;
/** Text for a screen reader alone, and what follows {done}. */
const UNSHOWN = /(\{\{)|\{alt\}[^{]*\{\/alt\}|\{done\}[^]*/g;
const RUBY = /(?:\{rb\}([^{]*)\{\/rb\}|([^{}\]]))\{rt\}([^{}]+)\{\/rt\}/gu;

export function isColor(text: string | undefined): text is string {
  return /^#(?:[\da-f]{3}){1,2}$/i.test(text ?? '');
}

/** Translates the inside of a dialogue string: escapes, runs of white space, text tags and interpolation. */
export function proseOf(raw: string, scope: Scope, differs: Differs): string {
  if (raw.length > MAX_LENGTH) throw new Unsupported(`The text is over ${MAX_LENGTH} characters long`);
  const open: { tag: string; kept: boolean }[] = [];

  function tagged(source: string): string {
    const [tag = '', value] = source.split(/=(.*)/s);
    if (tag.startsWith('#') || /^\/?noalt$/.test(tag)) return '';
    if (tag.startsWith('/')) return open.at(-1)?.tag === tag.slice(1) ? close() : '';
    if (tag === 'w' || tag === 'p') {
      if (value) differs(`{${source}} pauses for as long as any other pause`);
      return tag === 'w' ? '[pause]' : '[pause][br]';
    }
    const name = /^\[(.+)\]$/.exec(value ?? '')?.[1];
    const [color, ...others] = (name ? scope.value(name)?.texts : [value?.replace(/^#?/, '#')]) ?? [];
    const opaque = others.length === 0 ? color?.replace(/^(#\w{6})ff$|^(#\w{3})f$/i, '$1$2') : undefined;
    const kept = tag === 'color' ? isColor(opaque) : ['b', 'i', 'u', 'ruby'].includes(tag);
    if (!['nw', 'fast', 'done', 'clear', 'space', 'vspace', 'image'].includes(tag)) open.push({ tag, kept });
    if (kept)
      return tag === 'color' ? `[color=${opaque}]` : tag === 'ruby' ? `[ruby=${escapeProse(value ?? '')}]` : `[${tag}]`;
    differs(`The text tag {${tag}} is left out`);
    return '';
  }
  function close(): string {
    const { tag, kept } = open.pop()!;
    return kept ? `[/${tag}]` : '';
  }
  function interpolated(field: string): string {
    const [, source = '', flags = '', format, lateFlags = ''] = FIELD.exec(field)!;
    const value = attempt(() => converted(valueOf(withQuotedKeys(source, scope), scope), flags + lateFlags, differs));
    if (value instanceof Unsupported) {
      differs(`[${field}] is shown as it was typed: ${value.message}`);
      return escapeProse(`[${field}]`);
    }
    if (format && format !== 'd' && format !== 's') differs(`[${field}] is shown without its format`);
    else if (value.type === 'fraction') differs(`[${field}] shows a whole number without ".0"`);
    return `{${value.text}}`;
  }

  const shown = raw
    .replace(UNSHOWN, '$1')
    .replace(
      RUBY,
      (_, base: string | undefined, char: string, reading: string) => `{ruby=${reading}}${base ?? char}{/ruby}`,
    );
  let prose = shown.replace(PIECE, (piece, escape?: string, name?: string, tag?: string, source = name) => {
    if (escape === 'n') return '[br]';
    if (escape) return escapeProse(escape.length > 1 ? String.fromCharCode(parseInt(escape.slice(1), 16)) : escape);
    if (tag !== undefined) return tagged(tag);
    if (source !== undefined) return interpolated(source);
    if (/^[ \t\n]/.test(piece)) return ' ';
    return escapeProse(/^[{[%]/.test(piece) ? piece[0]! : piece);
  });
  // Ren'Py closes at the end of a line what was left open.
  while (open.length > 0) prose += close();
  return prose.replace(/^ +| +$/g, '');
}

/** For a name or a question, which stands in quotes and takes no markup. */
export function quotedProseOf(raw: string, scope: Scope, differs: Differs): string {
  const plain = proseOf(raw, scope, differs).replace(/\\.|\{[^}]*\}|\[[^\]]*\]|"/g, (piece) => {
    if (!piece.startsWith('[')) return piece === '"' ? '\\"' : piece;
    differs('A name or a question has no styles or line breaks');
    return piece === '[br]' ? ' ' : '';
  });
  return `"${plain}"`;
}

// In a line's text, a key needs no quotes: [stats[luck]].
function withQuotedKeys(source: string, scope: Scope): string {
  return source.replace(/\[(\p{ID_Continue}+)\]/gu, (key, name: string) => (scope.value(name) ? key : `["${name}"]`));
}

// !s, !t and !q change nothing in a plain value.
function converted(given: Value, flags: string, differs: Differs): Value {
  let value = printed(given);
  for (const flag of value.type === 'string' ? 'riulc' : '') {
    if (!flags.includes(flag)) continue;
    let next: Value | undefined;
    if (flag === 'u' || flag === 'l') next = method(value, flag === 'u' ? 'upper' : 'lower');
    else if (flag === 'c') next = byText(value, capitalised);
    else if (flag === 'i' && value.texts?.every((text) => !text.includes('['))) next = value;
    if (!next) differs(`The conversion !${flag} is left out`);
    value = next ?? value;
  }
  return value;
}
