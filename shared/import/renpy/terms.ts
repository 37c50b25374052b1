import { any } from '../conditions.ts';
import type { Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { arithmetic } from './arithmetic.ts';
import type { Members } from './comparison.ts';
import { called, method, picked } from './functions.ts';
import { asNumber, isTrue, literal, NONE, type Scope, type Value } from './values.ts';

const CONSTANTS = new Map([
  ['True', literal(true)],
  ['False', literal(false)],
  ['None', NONE],
]);

/** `a or b` and a list can be asked for their truth where they have no value in a story, so each is worked out late. */
export interface Term {
  value(): Value;
  truth(): Expression;
  members?: Members;
}

export function termOf(value: Value): Term {
  return { value: () => value, truth: () => isTrue(value) };
}

export function listOf(members: Members): Term {
  const value = (): never => {
    throw new Unsupported('A list is not a value in a story');
  };
  return { members, value, truth: () => any(members.map(({ count }) => isTrue(count))) };
}

export function namedTerm(name: string, scope: Scope): Term {
  const value = CONSTANTS.get(name) ?? scope.value(name);
  if (value) return termOf(value);
  const members = scope.members(name);
  if (!members) throw new Unsupported(`${name} is not a number, a string or a boolean`);
  return listOf(members);
}

/** `read` gives the term of an argument. */
export function callTerm(name: string, sources: string[], scope: Scope, read: (source: string) => Term): Term {
  const [, owner = '', last = ''] = /^(.+)\.([^.]+)$/.exec(name) ?? [];
  if (scope.value(owner) ?? scope.members(owner)) return methodTerm(namedTerm(owner, scope), last, sources);
  const given = /^(?:_+|str|bool|len|abs|float|int|round|min|max|(?:renpy\.)?(?:random|math)\.\w+)$/.test(name)
    ? sources.map((source) => read(source.replace(/^seq\s*=\s*/, '')))
    : undefined;
  const members = given?.length === 1 ? given[0]!.members : undefined;
  if (members && name === 'len') return termOf(total(members.map(({ count }) => count)));
  if (members && last === 'choice' && members.every(({ count }) => count.text === 'true')) {
    return termOf(picked(members.map(({ item }) => item)));
  }
  const value =
    given &&
    called(
      name,
      given.map((term) => term.value()),
    );
  if (!value) throw new Unsupported(`A story cannot call ${name}()`);
  return termOf(value);
}

export function methodTerm(owner: Term, name: string, sources: string[]): Term {
  const value = sources.length === 0 && !owner.members ? method(owner.value(), name) : undefined;
  if (!value) throw new Unsupported(`A story cannot call ${name}()`);
  return termOf(value);
}

function total(counts: Value[]): Value {
  if (counts.every(({ text }) => text === 'true')) return literal(counts.length);
  return counts.map(asNumber).reduce((sum, count) => arithmetic(sum, '+', count));
}
