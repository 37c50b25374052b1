import { compared } from '../conditions.ts';
import { atom, binary, call, literal, type Expression } from '../expressions.ts';
import { asProse, choose } from './branches.ts';
import { RANDOM_NOTE } from './built-ins.ts';
import type { Sequence } from './hierarchy.ts';
import type { Scope } from './scope.ts';

const [STOPPING, CYCLE, SHUFFLE, ONCE] = [1, 2, 4, 8];

export function writeSequence(scope: Scope, node: Sequence): void {
  const { draft } = scope;
  const type: number = node.sequenceType;
  // The text of a choice is written for its option and again for its answer, and ink counts both as one.
  if (draft.written.has(node)) draft.findings.mark(node, 'written twice');
  draft.written.add(node);
  const alternatives = node.sequenceElements.map((element) => scope.block(() => scope.write([element])));
  if (type & ONCE) alternatives.push([]);
  const prose = alternatives.map(asProse);
  const isCounted = scope.countsAlternatives || draft.findings.has(node, 'written twice');
  if (type & SHUFFLE) draft.notes.add(RANDOM_NOTE);
  if (!isCounted && prose.every((one) => one !== undefined) && [STOPPING, CYCLE, SHUFFLE, ONCE].includes(type)) {
    scope.say([{ kind: type === SHUFFLE ? 'shuffle' : type === CYCLE ? 'cycle' : 'sequence', alternatives: prose }]);
    return;
  }

  const turn = takeTurn(scope, node, alternatives.length);
  const writeFrom = (at: number): void => {
    if (at === alternatives.length - 1) return scope.add(alternatives[at]!);
    choose(
      scope,
      compared(turn, '==', literal(at + 1)),
      alternatives[at]!,
      scope.block(() => writeFrom(at + 1)),
    );
  };
  writeFrom(0);
}

/** Moves a variable on to the number of the alternative to play. */
function takeTurn(scope: Scope, node: Sequence, count: number): Expression {
  const { draft, scene } = scope;
  const type: number = node.sequenceType;
  const stays = (type & (STOPPING | ONCE)) !== 0;
  const key = String(node.runtimePath);
  const turn = atom(draft.bookkeeping(key, `${scene.name}_${type & SHUFFLE ? 'card' : 'turn'}`, 0), 'whole');
  const next = (from: Expression): Expression => binary(from, '+', literal(1), 'whole');
  if (!(type & SHUFFLE)) {
    const wrapped = binary(turn, '%', literal(count), 'whole');
    scope.set(turn.text, stays ? call('min', [next(turn), literal(count)], 'whole') : next(wrapped));
    return turn;
  }
  // Each card is dealt once. A shuffle that stays has one more, for when the rest are gone.
  const cards = count - Number(stays);
  const dealt = atom(draft.bookkeeping(`${key} dealt`, `${scene.name}_dealt`, ''), 'string');
  const left = atom(draft.bookkeeping(`${key} left`, `${scene.name}_cards_left`, cards), 'whole');
  const card = binary(binary(literal('('), '+', call('text', [turn], 'string'), 'string'), '+', literal(')'), 'string');
  const again = draft.newLabel(scene, 'deal');
  const deal = scope.block(() => {
    scope.set(turn.text, call('random', [literal(1), literal(Math.max(cards, 1))], 'whole'));
    scope.branch(call('contains', [dealt, card], 'boolean'), [
      { kind: 'jump', to: again, values: [], origin: scope.origin },
    ]);
    scope.set(dealt.text, binary(dealt, '+', card, 'string'));
    scope.set(left.text, binary(left, '-', literal(1), 'whole'));
  });
  const whenOut = scope.block(() => {
    if (stays) return scope.set(turn.text, literal(count));
    scope.set(dealt.text, literal(''));
    scope.set(left.text, literal(cards));
  });
  scope.branch(compared(left, '==', literal(0)), whenOut, stays ? [again, ...deal] : []);
  if (!stays) scope.add([again, ...deal]);
  return turn;
}
