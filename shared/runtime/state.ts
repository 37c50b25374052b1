import type { Value } from './program.ts';

export interface Frame {
  scene: string;
  /** The instruction that runs next; in a caller's frame, its `call`. */
  at: number;
  locals: Map<string, Value>;
}

/** All that decides what happens next, as data: `structuredClone` copies it and `postMessage` carries it. */
export interface State {
  /** Empty once the story has ended. */
  frames: Frame[];
  /** A variable that is absent still has the value that it was declared with. */
  variables: Map<string, Value>;
  visits: Map<string, number>;
  /** The keys of the `once` options that were picked. */
  used: Set<string>;
  /** The variant that each sequence or cycle shows next. */
  turns: Map<string, number>;
  /** The variants that each shuffle has yet to show in this round. */
  decks: Map<string, number[]>;
  /** The answers to `random` that the current instruction has had so far. */
  draws: number[];
  seed: number;
}

/** `persistent` holds what earlier playthroughs left in the persistent variables. */
export function startState(scene: string, seed: number, persistent?: ReadonlyMap<string, Value>): State {
  return {
    frames: [{ scene, at: 0, locals: new Map() }],
    variables: new Map(persistent),
    visits: new Map(),
    used: new Set(),
    turns: new Map(),
    decks: new Map(),
    draws: [],
    seed,
  };
}

/** A deck is replaced and never changed, so copies may share it. */
export function copyOfState({ frames, variables, visits, used, turns, decks, draws, seed }: State): State {
  return {
    frames: frames.map((frame) => ({ ...frame, locals: new Map(frame.locals) })),
    variables: new Map(variables),
    visits: new Map(visits),
    used: new Set(used),
    turns: new Map(turns),
    decks: new Map(decks),
    draws: [...draws],
    seed,
  };
}

/** The next whole number from `low` to `high` that the state's seed gives: a Weyl sequence, scrambled. */
export function roll(state: State, low: number, high: number): number {
  let bits = (state.seed = (state.seed + 0x9e3779b9) >>> 0);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return low + Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (high - low + 1));
}
