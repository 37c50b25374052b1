import { compareFiles, fileKey, stemOf } from '../../project/paths.ts';
import { toName } from '../spelling.ts';

const PREFIX = /^\d+[a-z]?(?:[-_. ]+|$)/i;
const LETTERS = 'bcdefghijklmnopqrstuvwxyza'.split('');

/** The part of a file's name that comes from its title. */
export function slugOf(title: string): string {
  return toName(title).split('_').filter(Boolean).join('-') || 'chapter';
}

export function prefixOf(file: string): string {
  return PREFIX.exec(stemOf(file))?.[0] ?? '';
}

export function slugIn(file: string): string {
  return stemOf(file).slice(prefixOf(file).length) || 'chapter';
}

/**
 * File names that put a chapter at `index` among the `others`. Only its own is new if there is room for it, as there
 * is for `01b-` between `01-` and `02-`. Otherwise all are numbered afresh.
 */
export function filesWith(others: readonly string[], index: number, slug: string, ownPrefix?: string): string[] {
  const [previous, next] = [others[index - 1], others[index]];
  const numberOf = (file: string): number => parseInt(stemOf(file));
  const base = previous ? numberOf(previous) : 0;
  const numbers = previous ? [padded(base + 1)] : [padded(1), padded(0)];
  const taken = new Set(others.map((file) => fileKey(prefixOf(file))));
  const free = Number.isNaN(base) ? [] : [...numbers, ...LETTERS.map((letter) => padded(base) + letter)];
  const prefixes = free.map((each) => `${each}-`).filter((prefix) => !taken.has(prefix));
  const isBefore = (a?: string, b?: string): boolean => !a || !b || compareFiles(fileKey(a), fileKey(b)) < 0;
  const fitting = (ownPrefix === undefined ? prefixes : [ownPrefix, ...prefixes])
    .map((prefix) => pathOf(prefix, slug))
    .find((file) => isBefore(previous, file) && isBefore(file, next));
  if (fitting) return others.toSpliced(index, 0, fitting);
  return others
    .map(slugIn)
    .toSpliced(index, 0, slug)
    .map((each, at) => pathOf(`${padded(at + 1)}-`, each));
}

function padded(number: number): string {
  return String(number).padStart(2, '0');
}

function pathOf(prefix: string, slug: string): string {
  return `chapters/${prefix.replace(/[\da-z]$/i, '$&-')}${slug}.story`;
}
