import { escapeProse } from '../../story/spelling.ts';
import { conditional } from '../conditions.ts';
import { binary, bounded, literal, type Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { asText, type Scalar } from './values.ts';

export type Part =
  | string
  | { kind: 'value'; value: Scalar; shapes: string[] }
  | { kind: 'if'; condition: Expression; yes: Prose; no: Prose }
  | { kind: 'sequence' | 'cycle' | 'shuffle'; alternatives: Prose[] };

export type Prose = Part[];

const SPACES = /[ \t]{2,}|\t/g;

/** Text with its words reduced to one "x": all that matters to how it meets its neighbours. */
export function shapeOf(text: string): string {
  if (!/[^ \t]/.test(text)) return text && ' ';
  const edge = (letter?: string): string => (letter === ' ' || letter === '\t' ? ' ' : '');
  return `${edge(text[0])}x${edge(text.at(-1))}`;
}

/** Every shape that prose can take in play. */
export function shapesOf(prose: Prose): string[] {
  if (prose.length === 1 && typeof prose[0] === 'string') return [shapeOf(prose[0])];
  let shapes = [''];
  for (const part of prose) {
    const own = shapesOfPart(part);
    shapes = [...new Set(shapes.flatMap((before) => own.map((shape) => shapeOf(before + shape))))];
  }
  return shapes;
}

function shapesOfPart(part: Part): string[] {
  if (typeof part === 'string') return [shapeOf(part)];
  if (part.kind === 'value') return part.shapes;
  return (part.kind === 'if' ? [part.yes, part.no] : part.alternatives).flatMap(shapesOf);
}

export function alwaysShows(prose: Prose): boolean {
  return shapesOf(prose).every((shape) => shape.includes('x'));
}

export function append(prose: Prose, more: Prose): Prose {
  for (const part of more) {
    const last = prose.at(-1);
    if (typeof part === 'string' && typeof last === 'string') prose[prose.length - 1] = last + part;
    else prose.push(part);
  }
  return prose;
}

/** Without the spaces that are typed at one end. */
export function trimmed(prose: Prose, side: 'start' | 'end'): Prose {
  const at = side === 'start' ? 0 : -1;
  const part = prose.at(at);
  if (typeof part !== 'string') return prose;
  return prose.with(at, part.replace(side === 'start' ? /^[ \t]+/ : /(?<![ \t])[ \t]+$/, '')).filter(Boolean);
}

/** As a chapter spells it. ink shows a run of spaces as one in a line, but keeps it in an option. */
export function spell(prose: Prose, where: 'line' | 'option' | 'alternative'): string {
  const spellPart = (part: Part): string => {
    if (typeof part === 'string') {
      const text = escapeProse(where === 'option' ? part : part.replace(SPACES, ' '));
      return where === 'alternative' ? text.replaceAll('|', '\\|') : text;
    }
    if (part.kind === 'value') return `{${part.value.text}}`;
    if (part.kind === 'if') {
      const no = part.no.length > 0 ? `[else]${spell(part.no, where)}` : '';
      return `[if ${part.condition.text}]${spell(part.yes, where)}${no}[/if]`;
    }
    return `[${part.kind}]${part.alternatives.map((one) => spell(one, 'alternative')).join('|')}[/${part.kind}]`;
  };
  return prose.map(spellPart).join('');
}

export function proseAsText(prose: Prose): Scalar {
  const [first = literal(''), ...rest] = prose.map((part) => {
    if (typeof part === 'string') return literal(part.replace(SPACES, ' '));
    if (part.kind === 'value') return asText(part.value);
    if (part.kind === 'if') return conditional(part.condition, proseAsText(part.yes), proseAsText(part.no));
    throw new Unsupported('Alternatives cannot be kept in a text value');
  });
  return rest.reduce((left, right) => bounded(binary(left, '+', right, 'string')), first);
}
