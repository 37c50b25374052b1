import type { Builtin } from '../runtime/program.ts';
import type { ValueType } from './nodes.ts';

export type FunctionName = Exclude<Builtin, 'not' | 'negate'>;

interface Signature {
  /** Undefined stands for a value of any type. */
  takes: (ValueType | undefined)[];
  /** The last value may be followed by more like it. */
  orMore?: true;
  gives: ValueType;
  meaning: string;
}

export const FUNCTIONS: Record<FunctionName, Signature> = {
  random: {
    takes: ['number', 'number'],
    gives: 'number',
    meaning: 'random(LOW, HIGH): a whole number between the two',
  },
  min: { takes: ['number', 'number'], orMore: true, gives: 'number', meaning: 'min(A, B): the smaller' },
  max: { takes: ['number', 'number'], orMore: true, gives: 'number', meaning: 'max(A, B): the larger' },
  floor: { takes: ['number'], gives: 'number', meaning: 'floor(N): rounded down' },
  ceil: { takes: ['number'], gives: 'number', meaning: 'ceil(N): rounded up' },
  round: { takes: ['number'], gives: 'number', meaning: 'round(N): the nearest whole number' },
  truncate: { takes: ['number'], gives: 'number', meaning: 'truncate(N): without its fraction' },
  abs: { takes: ['number'], gives: 'number', meaning: 'abs(N): without its minus sign' },
  text: { takes: [undefined], gives: 'string', meaning: 'text(VALUE): the value as a reader would see it' },
  lower: { takes: ['string'], gives: 'string', meaning: 'lower(TEXT): in small letters' },
  upper: { takes: ['string'], gives: 'string', meaning: 'upper(TEXT): in capitals' },
  contains: { takes: ['string', 'string'], gives: 'boolean', meaning: 'contains(TEXT, PART): whether PART is in TEXT' },
};
