import { Scanner, Unsupported } from './scanner.ts';

/** Python prints whole numbers and fractions differently, so they are told apart. */
export type ValueType = 'whole' | 'fraction' | 'boolean' | 'string';

/** An expression in the story language. */
export interface Expression {
  text: string;
  type: ValueType;
  /** How tightly it binds, to know when it needs brackets. */
  rank: number;
}

export type Variables = ReadonlyMap<string, { name: string; type: ValueType }>;

const [CONDITIONAL, OR, AND, NOT, COMPARISON, SUM, PRODUCT, ATOM] = [0, 1, 2, 3, 4, 5, 6, 7];
const MAX_LENGTH = 1000;

export function isNumber(type: ValueType): boolean {
  return type === 'whole' || type === 'fraction';
}

export function sameType(a: ValueType, b: ValueType): boolean {
  return a === b || (isNumber(a) && isNumber(b));
}

export function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

/** The value of a Python string literal, with or without the `_()` that marks it for translation. */
export function stringIn(source: string | undefined): string | undefined {
  const scanner = new Scanner(source?.replace(/^_{1,2}\(([^]*)\)$/, '$1') ?? '');
  const raw = scanner.string()?.raw;
  return raw !== undefined && scanner.done ? unescaped(raw) : undefined;
}

function unescaped(raw: string): string {
  return raw.replace(/\\(u[\da-fA-F]{4}|[n"'\\])/g, (_, code: string) =>
    code[0] === 'u' ? String.fromCharCode(parseInt(code.slice(1), 16)) : code === 'n' ? '\n' : code,
  );
}

/** Translates Python that is used for its value. */
export function valueOf(source: string, variables: Variables): Expression {
  return translate(source, variables, false);
}

/** Translates Python that is used for its truth, where zero and the empty string are false. */
export function conditionOf(source: string, variables: Variables): string {
  return truth(translate(source, variables, true)).text;
}

export function operand({ text, rank }: Expression, least: number = ATOM): string {
  return rank < least ? `(${text})` : text;
}

function binary(left: Expression, sign: string, right: Expression, rank: number, type: ValueType): Expression {
  return { text: `${operand(left, rank === COMPARISON ? SUM : rank)} ${sign} ${operand(right, rank + 1)}`, type, rank };
}

function truth(value: Expression): Expression {
  if (value.type === 'boolean') return value;
  return binary(
    value,
    '!=',
    { ...value, text: value.type === 'string' ? '""' : '0', rank: ATOM },
    COMPARISON,
    'boolean',
  );
}

function arithmetic(left: Expression, sign: string, right: Expression): Expression {
  if (sign === '+' && left.type === 'string' && right.type === 'string')
    return binary(left, sign, right, SUM, 'string');
  if (!isNumber(left.type) || !isNumber(right.type)) throw new Unsupported(`"${sign}" takes only numbers in a story`);
  const type = left.type === 'whole' && right.type === 'whole' && sign !== '/' ? 'whole' : 'fraction';
  if (sign === '//') return { text: `floor(${binary(left, '/', right, PRODUCT, type).text})`, type, rank: ATOM };
  if (sign === '%') {
    if (right.text.includes('random(')) throw new Unsupported('A story cannot take the remainder by a random number');
    // Python's remainder has the sign of the divisor, and a story's that of the dividend.
    return binary(binary(binary(left, '%', right, PRODUCT, type), '+', right, SUM, type), '%', right, PRODUCT, type);
  }
  return binary(left, sign, right, '+-'.includes(sign) ? SUM : PRODUCT, type);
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
