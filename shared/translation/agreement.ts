import type { Expression, Prose } from '../story/nodes.ts';
import type { Parser } from '../story/parser.ts';
import { visitProse } from '../story/walk.ts';
import { isPlain, type Source } from './sources.ts';

export interface Disagreement {
  code: 'translation-syntax' | 'translation-variables' | 'translation-markup';
  message: string;
  /** It cannot be played, so readers see the original. */
  isBroken: boolean;
}

/** Reads a translation as the prose of a line. A line break in it is `[br]`. */
export function parseTranslation(parser: Parser, text: string): { prose: Prose; line: string; mistake?: string } {
  const line = `> ${text.trim().replaceAll(/\r\n?|\n/g, '[br]')}`;
  // With an id of its own, words at its end are never taken for one.
  const parsed = parser.parseLine(`${line} ^000000`);
  if ('prose' in parsed) return { prose: parsed.prose, line };
  return { prose: [], line, mistake: parsed.kind === 'broken' ? parsed.message : 'It is not one line of text.' };
}

export function hasMarkup(text: string): boolean {
  return /[{[\\]/.test(text);
}

/** The worst way in which a translation differs from its original, if any. */
export function disagreement(parser: Parser, source: Source, translation: string): Disagreement | undefined {
  if (isPlain(source) || (!hasMarkup(source.text) && !hasMarkup(translation))) return undefined;
  const [ours, theirs] = [usesOf(parser, source.text), usesOf(parser, translation)];
  if (theirs.mistake) {
    return { code: 'translation-syntax', message: `The translation cannot be read. ${theirs.mistake}`, isBroken: true };
  }
  for (const part of ['variables', 'markup'] as const) {
    const [added, lost] = [onlyIn(theirs[part], ours[part]), onlyIn(ours[part], theirs[part])];
    if (!added && !lost) continue;
    const faults = [added && `has ${added}, which the original does not`, lost && `leaves out ${lost}`];
    const message = `The translation ${faults.filter(Boolean).join(', and ')}. Use the original's ${part}.`;
    return { code: `translation-${part}`, message, isBroken: part === 'variables' && added !== '' };
  }
  return undefined;
}

/** How each thing is written, by what it means. */
type Uses = Map<string, string>;

function onlyIn(some: Uses, others: Uses): string {
  return [...some].flatMap(([key, written]) => (others.has(key) ? [] : written)).join(' and ');
}

function usesOf(parser: Parser, text: string): { variables: Uses; markup: Uses; mistake?: string } {
  const [variables, markup]: [Uses, Uses] = [new Map(), new Map()];
  const { prose, line, mistake } = parseTranslation(parser, text);
  // Line breaks and readings belong to a language, so they may differ.
  visitProse(prose, (part) => {
    if (part.kind === 'interpolation') variables.set(meaning(part.expression), line.slice(part.from, part.to));
    else if (part.kind === 'branch') {
      variables.set(`if ${meaning(part.condition)}`, `[if ${line.slice(part.condition.from, part.condition.to)}]`);
    } else if (part.kind === 'variation') markup.set(part.order, `[${part.order}]`);
    else if (part.kind === 'style' && part.style !== 'ruby') markup.set(part.style, `[${part.style}]`);
    else if (part.kind === 'pause') markup.set(part.kind, '[pause]');
  });
  return { variables, markup, mistake };
}

/** Leaves out spacing, and the words that an expression shows, as in `{n == 1 ? "coin" : "coins"}`. */
function meaning(node: Expression): string {
  if (node.kind === 'literal' && typeof node.value === 'string') return 'words';
  if (node.kind === 'conditional')
    return `(${exactly(node.condition)}?${meaning(node.whenTrue)}:${meaning(node.whenFalse)})`;
  if (node.kind === 'binary' && node.operator === '+') return `(${meaning(node.left)}+${meaning(node.right)})`;
  return exactly(node);
}

function exactly(node: Expression): string {
  return JSON.stringify(node, (key, value: unknown) => (key === 'from' || key === 'to' ? undefined : value));
}
