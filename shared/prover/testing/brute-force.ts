// The oracle: every state of a small story, on the real interpreter. It shares no reasoning with the prover.
import { Interpreter } from '../../runtime/interpreter.ts';
import { copyOfState, startState, type State } from '../../runtime/state.ts';
import type { Program } from '../route.ts';

/** Enough to tell apart all that the small stories ask of their two texts: they compare with "a", "b" and each other. */
const ANSWERS = ['', 'a', 'b', 'y', 'z'];
const MAX_DEPTH = 12;

export interface Truth {
  /** False if it gave up. What it lists is still so, but there may be more. */
  whole: boolean;
  /** As `scene@at`. */
  reached: Set<string>;
  offered: Set<string>;
  /** As `code scene:line`. */
  faults: Set<string>;
  /** As `scene:line`. */
  endings: Set<string>;
  /** Where a reader may stand who can reach no ending, no fault and none of these places. Known only if `whole`. */
  trappedApartFrom(places: Set<string>): string[];
}

/** From the start, with every replay; or from one state, to the end of its playthrough. */
export function bruteForce(program: Program, maxStates: number, from?: State): Truth {
  const { header, scenes } = program;
  const truth: Omit<Truth, 'trappedApartFrom'> = {
    whole: true,
    reached: new Set(),
    offered: new Set(),
    faults: new Set(),
    endings: new Set(),
  };
  const caps = visitCaps(program);
  const replays = !from && header.variables.some(({ persistent }) => persistent);
  const live = startState(header.start, 0);
  const interpreter = new Interpreter(header, (name) => scenes.get(name) ?? null, live);
  interpreter.patience = Infinity;
  const known = new Map<string, { state: State; before: Set<string> }>();
  const free = new Set<string>();

  function note(state: State, before?: string): void {
    const key = keyOf(state, caps);
    if (!known.has(key)) {
      if (known.size >= maxStates || state.frames.length > MAX_DEPTH) return void (truth.whole = false);
      known.set(key, { state: copyOfState(state), before: new Set() });
    }
    if (before !== undefined) known.get(key)!.before.add(before);
  }

  function fork<Answer>(key: string, answers: Answer[], give: (answer: Answer) => void): void {
    const asked = copyOfState(live);
    for (const answer of answers) {
      Object.assign(live, copyOfState(asked));
      give(answer);
      note(live, key);
    }
  }

  /** Plays on to the next request or place, so that no loop passes unnoted. */
  function play(key: string): void {
    for (let steps = 0; ; steps++) {
      const { scene, at } = live.frames.at(-1)!;
      const { op, line } = scenes.get(scene)!.code[at]!;
      if (replays) note(startState(header.start, 0, interpreter.persistent()));
      if (op === 'enter' && steps > 0) return note(live, key);
      truth.reached.add(`${scene}@${at}`);
      const event = interpreter.step();
      switch (event?.type) {
        case 'choice':
          for (const { id } of event.options) truth.offered.add(id);
          return fork(key, event.options, ({ id }) => interpreter.pick(id));
        case 'ask':
          return fork(key, ANSWERS, (answer) => interpreter.reply(answer));
        case 'random': {
          const count = Math.min(event.high - event.low + 1, maxStates + 1);
          return fork(key, [...Array(count).keys()], (above) => interpreter.draw(event.low + above));
        }
        case 'fault':
          truth.faults.add(`${event.code} ${event.scene}:${event.line}`);
          return void free.add(key);
        case 'end':
          truth.endings.add(`${scene}:${line}`);
          return void free.add(key);
        default:
      }
    }
  }

  note(from ?? live);
  for (const [key, { state }] of known) {
    Object.assign(live, copyOfState(state));
    play(key);
  }
  return {
    ...truth,
    trappedApartFrom(places) {
      const placeOf = (key: string): string => {
        const { scene, at } = known.get(key)!.state.frames.at(-1)!;
        return `${scene}@${at}`;
      };
      const keys = truth.whole ? [...known.keys()] : [];
      const out = new Set(keys.filter((key) => free.has(key) || places.has(placeOf(key))));
      for (const key of out) for (const before of known.get(key)!.before) out.add(before);
      return keys.filter((key) => !out.has(key)).map(placeOf);
    },
  };
}

function keyOf({ frames, variables, visits, used, turns, decks, draws }: State, caps: Map<string, number>): string {
  const listed = (items: Iterable<unknown>): string => Array.from(items, String).sort().join(';');
  return [
    frames.map(({ scene, at, locals }) => `${scene}@${at}(${listed(locals)})`),
    [...caps].map(([place, cap]) => Math.min(cap, visits.get(place) ?? 0)),
    ...[variables, used, turns, decks].map(listed),
    draws,
  ].join('|');
}

/** The count past which visits to a place make no difference. Without it, no story with a loop would be finite. */
function visitCaps({ header, scenes }: Program): Map<string, number> {
  const caps = new Map<string, number>();
  const reads = /"op":"(visits|visited)","place":"([^"]+)"/g;
  const compared = /"op":"[<>=!]+","operands":\[\{"op":"visits","place":"([^"]+)"\},(\d+)\]/g;
  const raise = (place: string, cap: number): void => void caps.set(place, Math.max(cap, caps.get(place) ?? 0));
  const json = JSON.stringify([header, ...scenes.values()]);
  for (const [, place, limit] of json.matchAll(compared)) raise(place!, Number(limit) + 1);
  for (const [, op, place] of json.replace(compared, '').matchAll(reads))
    raise(place!, op === 'visited' ? 1 : Infinity);
  return caps;
}
