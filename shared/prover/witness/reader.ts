import { Evaluation } from '../../runtime/evaluation.ts';
import type { StoryEvent } from '../../runtime/events.ts';
import { Interpreter } from '../../runtime/interpreter.ts';
import { GOES_ROUND, MAX_SILENT_STEPS } from '../../runtime/limits.ts';
import { roll, startState, type Frame, type State } from '../../runtime/state.ts';
import type { Flow } from '../flow.ts';
import type { Budget } from './goal.ts';
import { Journal, redo, undo } from './journal.ts';
import type { Halt, Move, Stop } from './stop.ts';
import { surveyOf, type Survey } from './survey.ts';

/** A run without a request pauses, at first soon and then less often, so that no loop holds up a search. */
const STRETCH = { least: 256, most: 8192 };
const NO_DRAWS: readonly number[] = [];
const PAUSE: Halt = { type: 'pause' };

/** Told of each node before it runs, with the stop in the making. True pauses there. */
export type Watcher = (node: number, stop: Stop) => boolean;

/** Plays on the real interpreter from any stop that it has made to the next. */
export class Reader {
  readonly flow: Flow;
  readonly survey: Survey;
  /** That of the stop last made or visited. */
  readonly state: State;
  /** For looking at `state` without playing. */
  readonly evaluation: Evaluation;
  readonly start: Stop;
  work = 0;
  watcher: Watcher | undefined;
  /** Hears of every node and stop, whichever search is under way. */
  onlooker: { pass(node: number, stop: Stop): void; halt(stop: Stop): void } | undefined;
  readonly #journal = new Journal();
  readonly #interpreter: Interpreter;
  readonly #dice = startState('', 1);
  /** What each choice last offered, which its stops share. */
  readonly #choices = new Map<number, Halt & { type: 'choice' }>();
  #here: Stop | undefined;
  #begun = 0;

  /** The story must have its starting scene. */
  constructor(flow: Flow) {
    const { header, scenes } = flow.program;
    this.flow = flow;
    this.survey = surveyOf(flow);
    this.state = this.#journal.state;
    this.evaluation = new Evaluation(this.state, header.variables);
    this.#interpreter = new Interpreter(header, (name) => scenes.get(name) ?? null, this.state);
    this.#interpreter.patience = Infinity;
    this.start = this.begin();
  }

  /** A number from 0 to below 1, from a fixed seed. */
  chance(): number {
    return roll(this.#dice, 0, 2 ** 30 - 1) / 2 ** 30;
  }

  anyOf<T>(items: readonly T[]): T | undefined {
    return items[Math.floor(this.chance() * items.length)];
  }

  /** Tells whether any of a budget that starts now is left. */
  allowance({ work = Infinity, isOver }: Budget): () => boolean {
    const limit = this.work + work;
    return () => this.work++ < limit && !isOver?.();
  }

  /** Starts a playthrough, with what a reader who left the last one at `earlier` keeps. */
  begin(earlier?: Stop): Stop {
    this.visit(earlier);
    const kept = this.#interpreter.persistent();
    this.visit(undefined);
    const stop = this.#open(undefined, undefined, startState(this.flow.program.header.start, 0).frames);
    stop.earlier = earlier;
    for (const [name, value] of kept) this.state.variables.set(name, value);
    return stop;
  }

  advance(from: Stop, move: Move): Stop {
    this.visit(from);
    const { state } = this;
    const stop = this.#open(from, move, copyOf(from.frames));
    state.frames = stop.frames;
    state.draws = [...from.draws];
    state.seed = from.seed;
    const { type } = from.halt;
    if (type === 'choice' || type === 'ask' || type === 'random') stop.steps++;
    if (type === 'choice' || type === 'ask') stop.answered = stop.steps;
    if (type === 'choice') this.#interpreter.pick(String(move));
    if (type === 'random') this.#interpreter.draw(Number(move));
    const kept = type === 'ask' && this.#prepare(from.node);
    if (type === 'ask') this.#interpreter.reply(String(move));

    stop.halt = this.#run(stop, kept);
    if (state.draws.length > 0) stop.draws = state.draws;
    stop.seed = state.seed;
    // A copy has no room to spare, and there are many stops.
    stop.changes = stop.changes.slice();
    this.work += stop.steps - from.steps + stop.frames.length;
    this.onlooker?.halt(stop);
    return stop;
  }

  /** Makes `state` that of a stop, by undoing and redoing the changes between there and here. */
  visit(stop: Stop | undefined): void {
    const ahead: Stop[] = [];
    for (let [here, there] = [this.#here, stop]; here !== there; this.work++) {
      if (here && here.depth >= (there?.depth ?? 0)) {
        undo(here.changes);
        here = here.parent;
      } else {
        ahead.push(there!);
        there = there!.parent;
      }
    }
    for (let next; (next = ahead.pop());) redo(next.changes);
    this.#here = stop;
    if (stop) this.state.frames = stop.frames;
  }

  #open(parent: Stop | undefined, move: Move, frames: Frame[]): Stop {
    return (this.#here = {
      parent,
      earlier: undefined,
      playthrough: parent?.playthrough ?? this.#begun++,
      depth: (parent?.depth ?? 0) + 1,
      move,
      changes: (this.#journal.changes = []),
      halt: PAUSE,
      node: this.flow.start!,
      steps: parent?.steps ?? 0,
      answered: parent?.answered ?? 0,
      frames: (this.state.frames = frames),
      draws: NO_DRAWS,
      seed: 0,
      way: undefined,
    });
  }

  #run(stop: Stop, kept: boolean): Halt {
    const { flow, state, onlooker, watcher } = this;
    const { idle } = this.survey;
    const first = stop.steps;
    const stretch = Math.min(STRETCH.least + first - stop.answered, STRETCH.most);
    let [frame, base]: [Frame | undefined, number] = [undefined, 0];
    // Brent's method: a loop is endless if it comes back to a state noted at some power of two.
    let lap: { node: number; frames: Frame[]; changes: number } | undefined;
    let [nextLap, lowest, endless] = [64, 0, false];
    for (; ; stop.steps++) {
      if (frame !== state.frames[state.frames.length - 1]) {
        frame = state.frames[state.frames.length - 1];
        base = flow.node(frame!.scene, 0);
      }
      const node = (stop.node = base + frame!.at);
      onlooker?.pass(node, stop);
      if (kept) return { type: 'kept' };
      if (watcher?.(node, stop) || stop.steps - first >= stretch) return PAUSE;
      if (stop.steps - stop.answered >= MAX_SILENT_STEPS) return PAUSE;

      lowest = Math.min(lowest, node);
      endless ||= node === lap?.node && this.#journal.sameSince(lap.changes) && alike(lap.frames, state.frames);
      if (endless && node === lowest)
        return { type: 'fault', code: 'endless-loop', message: GOES_ROUND, ...flow.spot(node) };
      if (!endless && stop.steps - first === nextLap) {
        lap = { node, frames: copyOf(state.frames), changes: stop.changes.length };
        [nextLap, lowest] = [nextLap * 2, node];
      }

      if (idle[node]) frame!.at++;
      else {
        const changes = stop.changes.length;
        const keeps = this.#prepare(node);
        const event = this.#interpreter.step();
        const halt = event && this.#haltAt(node, event);
        if (halt) return halt;
        kept = keeps && stop.changes.length > changes;
      }
    }
  }

  /** Stops share parameters until one is written. Tells whether the node writes a persistent variable. */
  #prepare(node: number): boolean {
    const instruction = this.flow.instructions[node]!;
    if (instruction.op !== 'set' && instruction.op !== 'ask') return false;
    if (!instruction.local) return this.survey.persistent.has(instruction.name);
    const frame = this.state.frames.at(-1)!;
    frame.locals = new Map(frame.locals);
    return false;
  }

  #haltAt(node: number, event: StoryEvent): Halt | undefined {
    switch (event.type) {
      case 'choice': {
        const last = this.#choices.get(node);
        const { options } = event;
        if (last?.options.length === options.length && options.every(({ id }, at) => id === last.options[at]))
          return last;
        const halt = { type: event.type, options: options.map(({ id }) => id) };
        this.#choices.set(node, halt);
        return halt;
      }
      case 'random':
        return { type: 'random', low: event.low, high: event.high, rolled: roll(this.state, event.low, event.high) };
      case 'ask':
      case 'end':
      case 'fault':
        return event;
      default:
        return undefined;
    }
  }
}

function copyOf(frames: Frame[]): Frame[] {
  return frames.map(({ scene, at, locals }) => ({ scene, at, locals }));
}

export function framesKey(frames: Frame[]): string {
  return frames
    .map(({ scene, at, locals }) => `${scene} ${at} ${locals.size > 0 ? JSON.stringify([...locals]) : ''}`)
    .join();
}

function alike(one: Frame[], other: Frame[]): boolean {
  return one.length === other.length && framesKey(one) === framesKey(other);
}
