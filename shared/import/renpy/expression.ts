import { quoted } from '../../story/spelling.ts';
import {
  AND,
  ATOM,
  binary,
  COMPARISON,
  CONDITIONAL,
  isNumber,
  NOT,
  operand,
  OR,
  sameType,
  truth,
} from '../expressions.ts';
import type { Expression, ValueType } from '../expressions.ts';
import { unescaped } from './python-string.ts';
import { Unsupported } from '../unsupported.ts';
import { arithmetic } from './arithmetic.ts';
import { Scanner } from './scanner.ts';

export type Variables = ReadonlyMap<string, { name: string; type: ValueType }>;

const MAX_LENGTH = 1000;

/** Translates Python that is used for its value. */
export function valueOf(source: string, variables: Variables): Expression {
  return translate(source, variables, false);
}

/** Translates Python that is used for its truth, where zero and the empty string are false. */
export function conditionOf(source: string, variables: Variables): string {
  return truth(translate(source, variables, true)).text;
}

function translate(source: string, variables: Variables, forTruth: boolean): Expression {
  if (source.length > MAX_LENGTH) throw new Unsupported(`The expression is over ${MAX_LENGTH} characters long`);
  const scanner = new Scanner(source);
  // `and` and `or` yield one of their operands, which is the same as a boolean only where nothing but truth is asked.
  const lossy = new WeakSet<Expression>();
  function exact(value: Expression): Expression {
    if (lossy.has(value)) throw new Unsupported('"and" and "or" give only true or false in a story');
    return value;
  }

  function conditional(): Expression {
    const yes = logic('or');
    if (!scanner.take('if')) return yes;
    const test = truth(logic('or'));
    const no = scanner.take('else') ? exact(conditional()) : scanner.fail();
    if (exact(yes).type !== no.type) throw new Unsupported('The two sides of "if … else" are of different types');
    return { text: `${operand(test, OR)} ? ${operand(yes, OR)} : ${no.text}`, type: yes.type, rank: CONDITIONAL };
  }
  function logic(word: 'or' | 'and'): Expression {
    const next = word === 'or' ? () => logic('and') : negation;
    let left = next();
    while (scanner.take(word)) {
      const sides = [left, next()] as const;
      left = binary(truth(sides[0]), word, truth(sides[1]), word === 'or' ? OR : AND, 'boolean');
      if (sides.some((side) => side.type !== 'boolean' || lossy.has(side))) lossy.add(left);
    }
    return left;
  }
  function negation(): Expression {
    if (!scanner.take('not')) return comparison();
    return { text: `not ${operand(truth(negation()))}`, type: 'boolean', rank: NOT };
  }
  function comparison(): Expression {
    let left = sum();
    let chain: Expression | undefined;
    for (let sign; (sign = scanner.take('==', '!=', '<=', '>=', '<', '>'));) {
      const right = exact(sum());
      const comparable = sameType(exact(left).type, right.type) && (isNumber(left.type) || /[=!]=/.test(sign));
      if (!comparable || (chain && left.text.includes('random('))) {
        throw new Unsupported(`A story cannot compare ${left.text} and ${right.text} with "${sign}"`);
      }
      const link = binary(left, sign, right, COMPARISON, 'boolean');
      chain = chain ? binary(chain, 'and', link, AND, 'boolean') : link;
      left = right;
    }
    return chain ?? left;
  }
  function series(signs: string[], next: () => Expression): Expression {
    let left = next();
    for (let sign; (sign = scanner.take(...signs));) left = arithmetic(left, sign, next());
    return left;
  }
  const sum = (): Expression => series(['+', '-'], () => series(['*', '//', '/', '%'], atom));
  function atom(): Expression {
    if (scanner.take('-')) {
      const value = atom();
      return isNumber(value.type) ? { ...value, text: `-${operand(value)}`, rank: ATOM } : scanner.fail();
    }
    if (scanner.take('(')) {
      const inner = conditional();
      return scanner.take(')') ? inner : scanner.fail();
    }
    const digits = scanner.match(/\d+\.?\d*|\.\d+/y)?.[0];
    if (digits) return { text: String(Number(digits)), type: digits.includes('.') ? 'fraction' : 'whole', rank: ATOM };
    const raw = scanner.string()?.raw;
    if (raw !== undefined) {
      if (/[{\n]/.test(unescaped(raw))) throw new Unsupported('A value cannot hold text tags or line breaks');
      return { text: quoted(unescaped(raw)), type: 'string', rank: ATOM };
    }
    const name = scanner.name() ?? scanner.fail();
    if (name === 'True' || name === 'False') return { text: name.toLowerCase(), type: 'boolean', rank: ATOM };
    const given = scanner.arguments();
    if (given) return called(name, given, variables);
    const variable = variables.get(name.replace(/^store\./, ''));
    if (!variable) throw new Unsupported(`${name} is not a number, a string or a boolean`);
    return { text: variable.name, type: variable.type, rank: ATOM };
  }

  const value = conditional();
  scanner.finish();
  return forTruth ? value : exact(value);
}

const FUNCTIONS = new Map([
  ['min', 'min'],
  ['max', 'max'],
  ['renpy.random.randint', 'random'],
]);

function called(name: string, given: string[], variables: Variables): Expression {
  if (name === '_' && given.length === 1) return valueOf(given[0]!, variables);
  const values = FUNCTIONS.has(name) ? given.map((source) => valueOf(source, variables)) : [];
  if (values.length !== 2 || !values.every(({ type }) => isNumber(type))) {
    throw new Unsupported(`A story cannot call ${name}()`);
  }
  const type = values.every(({ type }) => type === 'whole') ? 'whole' : 'fraction';
  return { text: `${FUNCTIONS.get(name)}(${values.map(({ text }) => text).join(', ')})`, type, rank: ATOM };
}
