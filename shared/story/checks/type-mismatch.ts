import { MANIFEST } from '../../project/paths.ts';
import type { Diagnostic } from '../answers.ts';
import { FUNCTIONS } from '../functions.ts';
import type { Expression, Span, Statement, StatementOf, ValueType } from '../nodes.ts';
import { typeOf } from '../types.ts';
import { atFile, type Lookup, type StoryView } from './check.ts';

const WORDS = { number: 'a number', boolean: 'true or false', string: 'text' };

export function typeMismatch(look: Lookup): void {
  let statement: Statement;

  const typeOfVariable = (name: string): ValueType | undefined =>
    look.section.scene?.parameters.includes(name) ? undefined : (look.only('var', name)?.gist as ValueType | undefined);
  const report = (span: Span, message: string): void => look.report('type-mismatch', statement, span, message);

  function expect(value: Expression, wanted: ValueType, subject: string): void {
    const type = typeOf(value, typeOfVariable);
    if (!type || type === wanted) return;
    const what = value.kind === 'variable' ? `"${value.name}"` : 'this';
    report(value, `${subject} ${WORDS[wanted]}, but ${what} is ${WORDS[type]}.`);
  }

  function expectAlike(whole: Span, left: Expression, right: Expression, subject: string): ValueType | undefined {
    const [a, b] = [typeOf(left, typeOfVariable), typeOf(right, typeOfVariable)];
    if (!a || !b || a === b) return a ?? b;
    report(whole, `${subject} must be of one kind, but one is ${WORDS[a]} and the other is ${WORDS[b]}.`);
    return undefined;
  }

  function checkOperands(part: Expression): void {
    if (part.kind === 'unary') {
      expect(part.operand, part.operator === '-' ? 'number' : 'boolean', `"${part.operator}" needs`);
    } else if (part.kind === 'conditional') {
      expect(part.condition, 'boolean', 'A condition must be');
      expectAlike(part, part.whenTrue, part.whenFalse, 'The two results of "? :"');
    } else if (part.kind === 'function') {
      const [{ takes, orMore }, given] = [FUNCTIONS[part.name], part.arguments.length];
      if (orMore ? given < takes.length : given !== takes.length) {
        report(
          part,
          `${part.name}() takes ${orMore ? 'at least ' : ''}${values(takes.length)}, but is given ${given}.`,
        );
      }
      for (const [at, argument] of part.arguments.entries()) {
        const wanted = takes[at] ?? takes.at(-1);
        if (wanted) expect(argument, wanted, `${part.name}() needs`);
      }
    } else if (part.kind === 'binary') {
      const { operator, left, right } = part;
      if (operator === '+' || operator === '==' || operator === '!=') {
        const type = expectAlike(part, left, right, `The two sides of "${operator}"`);
        if (operator === '+' && type === 'boolean') report(part, '"+" adds numbers or text, not true or false.');
      } else {
        const wanted = operator === 'and' || operator === 'or' ? 'boolean' : 'number';
        for (const side of [left, right]) expect(side, wanted, `"${operator}" needs`);
      }
    }
  }

  function checkWrite(write: StatementOf<'set' | 'ask'>): void {
    const { variable } = write;
    const type = typeOfVariable(variable.text);
    if (!type) return;
    const holds = `"${variable.text}" holds`;
    if (write.kind === 'ask') {
      if (type !== 'string') report(variable, `"ask" reads text, but ${holds} ${WORDS[type]}.`);
    } else if (write.operator === '=' || type === 'number' || (type === 'string' && write.operator === '+=')) {
      expect(write.value, type, holds);
    } else {
      report(variable, `"${write.operator}" needs a number, but ${holds} ${WORDS[type]}.`);
    }
  }

  function checkArguments({ kind, place, arguments: given }: StatementOf<'jump' | 'call'>): void {
    const own = look.section.scene;
    const name = place.scene ?? own?.name;
    const scene = name === undefined ? undefined : look.only('scene', name)?.section.scene;
    // A jump to a label of its own scene keeps the parameters as they are.
    const keeps = kind === 'jump' && place.label !== undefined && name === own?.name && given.length === 0;
    if (!scene || keeps || given.length === scene.parameters.length) return;
    const wanted =
      scene.parameters.length > 0 ? `${values(scene.parameters.length)} (${scene.parameters.join(', ')})` : 'no values';
    report(place, `Scene "${scene.name}" takes ${wanted}, but is given ${given.length}.`);
  }

  for (statement of look.section.all) {
    if (statement.kind === 'set' || statement.kind === 'ask') checkWrite(statement);
    if (statement.kind === 'jump' || statement.kind === 'call') checkArguments(statement);
  }
  for (const found of look.section.expressions) {
    statement = found.statement;
    if (found.isCondition) expect(found.expression, 'boolean', 'A condition must be');
    checkOperands(found.expression);
  }
}

export function startWithParameters({ index, start = '' }: StoryView): Diagnostic[] {
  const takesAny = index.facts('scene', start).some(({ section }) => section.scene?.parameters.length);
  const message = `The story cannot start at "${start}", since nothing would give that scene its values.`;
  return takesAny ? [atFile(MANIFEST, 'type-mismatch', message)] : [];
}

function values(count: number): string {
  return count === 1 ? '1 value' : `${count} values`;
}
