import { escapeProse } from '../../story/spelling.ts';
import { valueOf, type Variables } from './expression.ts';
import { operand } from '../expressions.ts';
import { attempt, Unsupported } from '../unsupported.ts';

/** Says how a statement that does come over plays differently. */
export type Differs = (reason: string) => void;

const PIECE =
  /\\(u[\da-fA-F]{4}|[^])|\{\{|\[\[|%%|%\((\w+)\)[sd]|\{([^{}]*)\}|\[((?:[^[\]]|\[[^[\]]*\])*)\]|[ \t\n]+|[^]/g;

export function isColor(text: string | undefined): text is string {
  return /^#(?:[\da-f]{3}){1,2}$/i.test(text ?? '');
}

/** Translates the inside of a dialogue string: escapes, runs of white space, text tags and interpolation. */
export function proseOf(raw: string, variables: Variables, differs: Differs): string {
  const open: { tag: string; kept: boolean }[] = [];

  function tagged(source: string): string {
    const [tag = '', value] = source.split(/=(.*)/s);
    if (tag.startsWith('#')) return '';
    if (tag.startsWith('/')) return open.at(-1)?.tag === tag.slice(1) ? close() : '';
    if (tag === 'w' || tag === 'p') {
      if (value) differs(`{${source}} waits for a click instead`);
      return tag === 'w' ? '[pause]' : '[pause][br]';
    }
    const color = value?.replace(/^#?/, '#');
    const kept = tag === 'color' ? isColor(color) : ['b', 'i', 'u'].includes(tag);
    if (!['nw', 'fast', 'done', 'clear', 'space', 'vspace', 'image'].includes(tag)) open.push({ tag, kept });
    if (kept) return tag === 'color' ? `[color=${color}]` : `[${tag}]`;
    differs(`The text tag {${tag}} is left out`);
    return '';
  }
  function close(): string {
    const { tag, kept } = open.pop()!;
    return kept ? `[/${tag}]` : '';
  }
  function interpolated(source: string): string {
    // !t translates and !q quotes tags; neither changes a plain value.
    const value = attempt(() => valueOf(source.replace(/![tqs]+$/, ''), variables));
    if (value instanceof Unsupported) {
      differs(`[${source}] is shown as it was typed: ${value.message}`);
      return escapeProse(`[${source}]`);
    }
    if (value.type === 'fraction') differs(`[${source}] shows a whole number without ".0"`);
    return value.type === 'boolean' ? `{${operand(value)} ? "True" : "False"}` : `{${value.text}}`;
  }

  let prose = raw.replace(PIECE, (piece, escape?: string, name?: string, tag?: string, source = name) => {
    if (escape === 'n') return '[br]';
    if (escape) return escapeProse(escape.length > 1 ? String.fromCharCode(parseInt(escape.slice(1), 16)) : escape);
    if (tag !== undefined) return tagged(tag);
    if (source !== undefined) return interpolated(source);
    return /^[ \t\n]/.test(piece) ? ' ' : escapeProse(piece[0]!);
  });
  // Ren'Py closes at the end of a line what was left open.
  while (open.length > 0) prose += close();
  return prose.trim();
}
