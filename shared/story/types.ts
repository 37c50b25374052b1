import { FUNCTIONS } from './functions.ts';
import type { Expression, ValueType } from './nodes.ts';

const ARITHMETIC = new Set(['-', '*', '/', '%']);

/** The type of an expression's value, or undefined where it cannot be known before play. */
export function typeOf(
  expression: Expression,
  typeOfVariable: (name: string) => ValueType | undefined = () => undefined,
): ValueType | undefined {
  const shared = (a: Expression, b: Expression): ValueType | undefined => {
    const type = typeOf(a, typeOfVariable);
    return type === typeOf(b, typeOfVariable) ? type : undefined;
  };
  switch (expression.kind) {
    case 'literal':
      return typeof expression.value as ValueType;
    case 'variable':
      return typeOfVariable(expression.name);
    case 'unary':
      return expression.operator === '-' ? 'number' : 'boolean';
    case 'binary':
      if (expression.operator === '+') return shared(expression.left, expression.right);
      return ARITHMETIC.has(expression.operator) ? 'number' : 'boolean';
    case 'conditional':
      return shared(expression.whenTrue, expression.whenFalse);
    case 'visited':
      return 'boolean';
    case 'visits':
      return 'number';
    case 'function':
      return FUNCTIONS[expression.name].gives;
  }
}
