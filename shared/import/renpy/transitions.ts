import { Unsupported } from '../unsupported.ts';
import type { Chapter } from './chapter.ts';
import type { Game } from './game.ts';
import { callIn, numberIn, stringIn } from './literals.ts';
import type { Scanner } from './scanner.ts';

/** One of the story's transitions, or else a statement that does the same. */
type Transition = Change | { statement: string };

interface Change {
  kind: string;
  seconds: number;
  /** It is only the nearest that a story has. */
  near?: boolean;
  comment?: string;
}

const SIDE = '(?:left|right|top|bottom|up|down)';
/** Ren'Py's own transitions, each with the story's nearest and its length. */
const BUILT_IN: [RegExp, Transition][] = [
  [/^dissolve$/, { kind: 'dissolve', seconds: 0.5 }],
  [/^fade$/, { kind: 'fade', seconds: 1 }],
  [/^[vh]punch$/, { statement: 'effect shake' }],
  [/^pixellate$/, { kind: 'dissolve', seconds: 1, near: true }],
  [/^zoom(?:in|out|inout)$/, { kind: 'dissolve', seconds: 0.5, near: true }],
  [new RegExp(`^(?:blinds|squares|iris(?:in|out)|wipe${SIDE})$`), { kind: 'wipe', seconds: 1, near: true }],
  [new RegExp(`^(?:slide|slideaway|push)${SIDE}$`), { kind: 'slide', seconds: 1, near: true }],
  [new RegExp(`^(?:move|ease)(?:(?:in|out)${SIDE})?$`), { kind: 'slide', seconds: 0.5, near: true }],
];
const UNTRANSITIONED = /^(?:background|show|hide) (?!.* with )/;

export function isTransition(game: Game, source: string): boolean {
  return known(game, source) !== undefined;
}

/** Writes a change of picture, with the transition of its `with` clause. */
export function writeChange(chapter: Chapter, line: string, given: string | undefined, lastOfSeveral = false): void {
  // In Ren'Py a `with` clause leaves out the changes before it, which in a story it would take in.
  if (given && !lastOfSeveral) settle(chapter);
  const transition = given && given !== 'None' ? transitionOf(chapter, given) : undefined;
  chapter.write(transition && 'kind' in transition ? line + clauseOf(transition) : line);
  if (transition && 'statement' in transition) chapter.write(transition.statement);
  chapter.stage = { ...chapter.stage, unseen: given ? null : line };
}

/** `with` on a line of its own, which belongs to the changes since the reader last saw the picture. */
export function transition(chapter: Chapter, scanner: Scanner): void {
  const source = scanner.nameOrCall();
  scanner.finish();
  const { unseen } = chapter.stage;
  chapter.seen();
  if (source === 'None') return settle(chapter);
  const transition = transitionOf(chapter, source);
  if ('statement' in transition) chapter.write(transition.statement);
  else if (UNTRANSITIONED.test(chapter.previous)) chapter.extendPrevious(clauseOf(transition));
  else if (unseen) chapter.write(unseen + clauseOf(transition));
  else if (unseen === null && transition.kind === 'dissolve' && !transition.near)
    chapter.write(`wait ${transition.seconds}`);
  else throw new Unsupported('A transition in a story comes straight after a change of picture');
}

function settle(chapter: Chapter): void {
  if (UNTRANSITIONED.test(chapter.previous)) chapter.extendPrevious(' with dissolve 0');
}

function clauseOf({ kind, seconds, comment = '' }: Change): string {
  return ` with ${kind}${seconds === 0.5 ? '' : ` ${Number(seconds.toFixed(3))}`}${comment}`;
}

function transitionOf(chapter: Chapter, given: string): Transition {
  const transition = known(chapter.game, given);
  if (transition) {
    if ('near' in transition && transition.near) chapter.game.looks.add(`${given} plays as ${transition.kind}`);
    return transition;
  }
  const comment = chapter.differsEverywhere(given, given, `The transition ${given} plays as dissolve`);
  return { kind: 'dissolve', seconds: 0.5, near: true, comment };
}

function known(game: Game, given: string): Transition | undefined {
  const source = game.constants.get(given) ?? given;
  const call = callIn(source);
  if (!call) return BUILT_IN.find(([name]) => name.test(source))?.[1];
  const { name, positional, named } = call;
  const times = [...positional, ...[...named].flatMap(([key, value]) => (/time$|^delay$/.test(key) ? value : []))].map(
    numberIn,
  );
  const [seconds] = times;
  if (seconds === undefined || seconds < 0) return undefined;
  if (name === 'Pause') return { statement: `wait ${seconds}` };
  if (name === 'Dissolve') return { kind: 'dissolve', seconds };
  if (name === 'Pixellate') return { kind: 'dissolve', seconds, near: true };
  if (name === 'MoveTransition' || name === 'PushMove') return { kind: 'slide', seconds, near: true };
  if (name === 'CropMove')
    return { kind: positional[1]?.includes('slide') === false ? 'wipe' : 'slide', seconds, near: true };
  if (name !== 'Fade' || times.includes(undefined)) return undefined;
  const color = named.has('color') ? stringIn(named.get('color')) : '#000';
  if (/^#f{3,8}$/i.test(color ?? '')) return { statement: 'effect flash' };
  return /^#0+$/.test(color ?? '')
    ? { kind: 'fade', seconds: times.reduce((sum: number, time) => sum + time!, 0) }
    : undefined;
}
