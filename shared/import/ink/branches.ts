import { FALSE } from '../conditions.ts';
import type { Expression } from '../expressions.ts';
import { conditionOf, valueOf } from './expression.ts';
import type { Conditional } from './hierarchy.ts';
import { operate } from './operators.ts';
import type { Prose } from './prose.ts';
import type { Scope } from './scope.ts';
import type { Step } from './steps.ts';
import { asCondition, drawsRandom, type Value } from './values.ts';

export function writeConditional(scope: Scope, node: Conditional): void {
  const { initialCondition, branches } = node;
  let subject: Value | undefined;
  if (initialCondition && branches.some(({ matchingEquality }) => matchingEquality)) {
    subject = scope.statement(node, () => {
      const before = scope.steps.length;
      const value = valueOf(scope, initialCondition);
      const mayChange =
        drawsRandom(value) ||
        branches.some(
          ({ ownExpression: own }) => own && (scope.steps.length > before || scope.draft.survey.changesState(own)),
        );
      return mayChange ? scope.keep(value) : value;
    });
  }

  const writeFrom = (at: number): void => {
    const branch = branches[at];
    if (!branch) return;
    const body = (): void => {
      if (!branch.isInline) scope.steps.push({ kind: 'newline' });
      if (branch._innerWeave) scope.write([branch._innerWeave]);
    };
    const test = branch.isTrueBranch ? initialCondition : branch.ownExpression;
    if (branch.isElse || !test) return body();
    const condition = scope.statement(test, () => {
      if (!branch.matchingEquality) return conditionOf(scope, test);
      return subject && asCondition(operate(scope, subject, '==', valueOf(scope, test)));
    });
    choose(
      scope,
      condition ?? FALSE,
      scope.block(body),
      scope.block(() => writeFrom(at + 1)),
    );
  };
  writeFrom(0);
}

/** A branch that holds only words stays in its line. */
export function choose(scope: Scope, condition: Expression, yesSteps: Step[], noSteps: Step[]): void {
  const [yes, no] = [asProse(yesSteps), asProse(noSteps)];
  if (yes && no) scope.say([{ kind: 'if', condition, yes, no }]);
  else scope.branch(condition, yesSteps, noSteps);
}

export function asProse([first, ...rest]: Step[]): Prose | undefined {
  if (!first) return [];
  return first.kind === 'text' && rest.length === 0 ? first.prose : undefined;
}
