import { attempt, Unsupported } from '../unsupported.ts';
import type { Guard, Term } from './script.ts';

const MAX_TOKENS = 500;

export const NAME = String.raw`(?:\w|[^\p{ASCII}\s])+`;
export const STRING = String.raw`"(?:\\.|[^"\\])*"`;
const TOKEN = new RegExp(String.raw`${STRING}|\d+(?:\.\d+)?|\$?${NAME}|[<>=!]=|&&|\|\||\S`, 'gu');
const WORD = new RegExp(`^${NAME}$`, 'u');

const SPELLINGS = new Map(
  Object.entries({
    '&&': 'and',
    '||': 'or',
    '^': 'xor',
    '!': 'not',
    is: '==',
    eq: '==',
    neq: '!=',
    lt: '<',
    lte: '<=',
    gt: '>',
    gte: '>=',
  }),
);

// From the loosest to the tightest. In Yarn, `and` binds no tighter than `or`, and `not` tighter than `==`.
const LEVELS = [
  ['and', 'or', 'xor'],
  ['==', '!='],
  ['<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
];

export function readTerm(source: string): Term {
  const tokens = (source.match(TOKEN) ?? []).map((token) => SPELLINGS.get(token) ?? token).toReversed();

  function take(...wanted: string[]): string | undefined {
    return wanted.includes(tokens.at(-1)!) ? tokens.pop() : undefined;
  }

  function word(): string {
    return WORD.test(tokens.at(-1) ?? '') ? tokens.pop()! : fail();
  }

  function operation(level: number): Term {
    if (level === LEVELS.length) return single();
    let left = operation(level + 1);
    for (let sign; (sign = take(...LEVELS[level]!));) {
      left = { kind: 'operation', sign, terms: [left, operation(level + 1)] };
    }
    return left;
  }

  function bracketed(): Term[] {
    const terms: Term[] = [];
    while (!take(')')) terms.push(terms.length === 0 || take(',') ? operation(0) : fail());
    return terms;
  }

  function single(): Term {
    const sign = take('-', 'not');
    if (sign) {
      const term = single();
      if (sign === '-' && term.kind === 'literal' && typeof term.value === 'number')
        return { kind: 'literal', value: -term.value };
      return { kind: 'operation', sign, terms: [term] };
    }
    if (take('(')) {
      const term = operation(0);
      return take(')') ? term : fail();
    }
    if (take('.')) return { kind: 'case', name: word() };
    const next = tokens.at(-1) ?? fail();
    if (take('true', 'false')) return { kind: 'literal', value: next === 'true' };
    if (/^\d/.test(next)) return { kind: 'literal', value: Number(tokens.pop()) };
    if (/^"./.test(next))
      return {
        kind: 'literal',
        value: tokens
          .pop()!
          .slice(1, -1)
          .replace(/\\(["\\])/g, '$1'),
      };
    if (/^\$./.test(next)) return { kind: 'variable', name: tokens.pop()! };
    const name = word();
    if (take('.')) return { kind: 'case', owner: name, name: word() };
    return take('(') ? { kind: 'function', name, terms: bracketed() } : fail();
  }

  const term = attempt(() => (tokens.length > MAX_TOKENS ? fail() : operation(0)));
  return term instanceof Unsupported || tokens.length > 0 ? { kind: 'unreadable', source: source.trim() } : term;
}

/** Reads `once`, `if CONDITION` or `once if CONDITION`. */
export function readGuard(source: string): Guard | undefined {
  const match = /^(once\b\s*)?(?:if\b(.*))?$/.exec(source.trim());
  if (!match?.[0]) return undefined;
  return { once: match[1] !== undefined, conditions: match[2] === undefined ? [] : [readTerm(match[2])] };
}

function fail(): never {
  throw new Unsupported();
}
