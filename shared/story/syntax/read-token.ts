import { suggestion } from '../near-name.ts';
import type { Name, Span } from '../nodes.ts';
import { Mistake, type Syntax } from './tree.ts';

export function textOf({ from, to }: Span, line: string): string {
  return line.slice(from, to);
}

export function unescape(text: string): string {
  return text.replace(/\\(.)/gsu, '$1');
}

export function readString({ from, to }: Syntax, line: string): string {
  return unescape(line.slice(from + 1, to - 1));
}

export function readNumber(node: Syntax, line: string): number {
  const value = Number(textOf(node, line));
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) throw new Mistake('This number is too large to count with.', node);
  return value;
}

export function readName(node: Syntax, line: string): Name {
  const text = node.type === 'string' ? readString(node, line) : textOf(node, line);
  return { kind: 'name', text: text.normalize(), from: node.from, to: node.to };
}

export function readOneOf<Word extends string>(words: readonly Word[], what: string, node: Syntax, line: string): Word {
  const text = textOf(node, line);
  const word = words.find((known) => known === text);
  if (word) return word;
  throw new Mistake(`"${text}" is not ${what}.${suggestion(text, words) || ` Use one of: ${words.join(', ')}.`}`, node);
}

export function checkColor(color: string, span: Span): string {
  if (/^(?:#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+)$/i.test(color)) return color;
  throw new Mistake(`"${color}" is not a color. Write one like #c94f7c, or a name like teal.`, span);
}
