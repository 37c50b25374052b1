import { binary, call, isNumber, PRODUCT, SUM, type Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';

export function arithmetic(left: Expression, sign: string, right: Expression): Expression {
  if (sign === '+' && left.type === 'string' && right.type === 'string')
    return binary(left, sign, right, SUM, 'string');
  if (!isNumber(left.type) || !isNumber(right.type)) throw new Unsupported(`"${sign}" takes only numbers in a story`);
  const type = left.type === 'whole' && right.type === 'whole' && sign !== '/' ? 'whole' : 'fraction';
  if (sign === '//') return call('floor', [binary(left, '/', right, PRODUCT, type)], type);
  if (sign === '%') {
    if (right.text.includes('random(')) throw new Unsupported('A story cannot take the remainder by a random number');
    // Python's remainder has the sign of the divisor, and a story's that of the dividend.
    return binary(binary(binary(left, '%', right, PRODUCT, type), '+', right, SUM, type), '%', right, PRODUCT, type);
  }
  return binary(left, sign, right, '+-'.includes(sign) ? SUM : PRODUCT, type);
}
