// The words of an option or a string are a value, so whatever would print them adds to a variable instead.

import { atom, binary, literal } from '../expressions.ts';
import { reach } from '../reach.ts';
import { is, within, type Node } from './hierarchy.ts';
import { Paths } from './paths.ts';
import { proseAsText, type Prose } from './prose.ts';
import type { Scope } from './scope.ts';
import { allSteps, rewrite, type Step } from './steps.ts';
import type { Variable } from './variable.ts';

/** Whatever else the nodes do is added to the scope's steps. */
export function wordsOf(scope: Scope, nodes: Node[], countsAlternatives: boolean): Prose {
  const outer = [scope.countsAlternatives, scope.gathersWords] as const;
  const busy = nodes.flatMap((node) => within(node)).filter((node) => is(node, 'Sequence', 'FunctionCall'));
  scope.countsAlternatives ||= countsAlternatives || busy.length > 1;
  scope.gathersWords = true;
  const steps = scope.block(() => scope.write(nodes));
  [scope.countsAlternatives, scope.gathersWords] = outer;
  rewrite(steps, (step) => (step.kind === 'glue' || step.kind === 'newline' ? [] : spaceAsText(scope, step)));

  const hasText = (step: Step): boolean => allSteps([step]).some(({ kind }) => kind === 'text');
  const first = steps.findIndex(hasText);
  const shown = first < 0 ? [] : steps.slice(first);
  if (shown.every(({ kind }) => kind === 'text' || kind === 'todo')) {
    scope.add(steps.filter(({ kind }) => kind !== 'text'));
    const [text] = scope.block(() => scope.add(shown.filter(hasText)));
    return text?.kind === 'text' ? text.prose : [];
  }
  const variable = scope.spare('string');
  scope.assign(variable, literal(''));
  addWordsTo(variable, steps);
  scope.add(steps);
  return proseOf(variable);
}

/** Makes a function leave what it prints in `result`. */
export function gatherWords(scope: Scope, result: Variable): void {
  const { steps } = scope.scene;
  if (dependsOnLayout(new Paths([scope.scene]))) {
    const reason = 'In an option or a string, the line breaks and last spaces of this function may differ';
    steps.splice(1, 0, { kind: 'todo', reason, origin: scope.scene.origin });
  }
  const own = scope.draft.isReentered(scope.flow) ? scope.spare('string') : result;
  own.fit(literal(''), scope.differs);
  rewrite(steps, (step) => {
    if (step.kind === 'glue' || step.kind === 'newline') return [];
    if (step.kind !== 'return' || own === result) return spaceAsText(scope, step);
    return [{ kind: 'set', name: result.name, value: atom(own.name, 'string'), origin: step.origin }, step];
  });
  addWordsTo(own, steps);
  steps.splice(1, 0, { kind: 'set', name: own.name, value: literal(''), origin: scope.scene.origin });
}

export function proseOf(variable: Variable): Prose {
  return [{ kind: 'value', value: atom(variable.name, 'string'), shapes: ['', 'x', ' x', 'x ', ' x '] }];
}

function spaceAsText({ origin }: Scope, step: Step): Step {
  return step.kind === 'space' ? { kind: 'text', prose: [' '], origin } : step;
}

function addWordsTo({ name }: Variable, steps: Step[]): void {
  rewrite(steps, (step) => {
    if (step.kind !== 'text') return step;
    const value = binary(atom(name, 'string'), '+', proseAsText(step.prose), 'string');
    return { kind: 'set', name, value, origin: step.origin };
  });
}

/** Whether a newline can stand between two runs of words, or a lone space after the last. */
function dependsOnLayout(paths: Paths): boolean {
  const after = (from: Step[], kind: Step['kind']): Step[] => {
    const onward = (step: Step): Step[] => (step.kind === 'text' || step.kind === 'glue' ? [] : paths.next(step));
    return [
      ...reach(
        from.flatMap((step) => paths.below(step)),
        onward,
      ),
    ].filter((step) => step.kind === kind);
  };
  const ofKind = (kind: Step['kind']): Step[] => paths.steps.filter((step) => step.kind === kind);
  return after(after(ofKind('text'), 'newline'), 'text').length > 0 || after(ofKind('space'), 'return').length > 0;
}
