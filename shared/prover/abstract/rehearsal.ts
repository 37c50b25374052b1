import type { StoryEvent } from '../../runtime/events.ts';
import { Interpreter } from '../../runtime/interpreter.ts';
import type { Value } from '../../runtime/program.ts';
import { startState, type State } from '../../runtime/state.ts';
import type { Flow } from '../flow.ts';
import type { Playing, Route } from '../route.ts';
import type { Input } from './machine.ts';
import type { Situation } from './situations.ts';

/** Tries a way through situations on the real interpreter, and writes down the route. */
export class Rehearsal {
  /** Where real play went another way, and the option that it was meant to take there. */
  broke: { node: number; option?: string } | undefined;
  readonly #flow: Flow;
  readonly #earlier: Playing[] = [];
  #playing!: Playing;
  #interpreter!: Interpreter;

  constructor(flow: Flow, goal: Situation) {
    this.#flow = flow;
    const path: Situation[] = [];
    for (let at: Situation | undefined = goal; at; at = at.origin?.from) path.push(at);
    this.#begin();
    for (const { node, origin } of path.reverse()) {
      if (origin) {
        const { from, move, again } = origin;
        if (!this.#advance(move) || flow.current(this.state) !== move.to) {
          this.broke = { node: from.node, option: move.option };
          return;
        }
        if (again) this.#begin(this.#interpreter.persistent());
      }
      for (let here; (here = flow.current(this.state)!) !== node;) {
        if (this.#advance({})) continue;
        this.broke = { node: here };
        return;
      }
    }
  }

  get state(): State {
    return this.#interpreter.state;
  }

  get route(): Route {
    return structuredClone(this.#earlier.length > 0 ? { ...this.#playing, earlier: this.#earlier } : this.#playing);
  }

  /** Runs the next instruction. The route takes in its draws, and stops just short of what it does. */
  attempt({ draws = [] }: Input): StoryEvent | undefined {
    const left = [...draws];
    for (;;) {
      const event = this.#interpreter.step();
      if (event?.type !== 'random') return event;
      const index = left.findIndex(({ low, high }) => low === event.low && high === event.high);
      const draw = index < 0 ? event.low : left.splice(index, 1)[0]!.range.low;
      this.#interpreter.draw(draw);
      this.#playing.draws.push(draw);
      this.#playing.steps++;
    }
  }

  #advance(input: Input): boolean {
    const event = this.attempt(input);
    this.#playing.steps++;
    if (event?.type === 'choice') {
      const index = event.options.findIndex(({ id }) => id === input.option);
      if (index < 0) return false;
      this.#interpreter.pick(input.option!);
      this.#playing.choices.push(index + 1);
    } else if (event?.type === 'ask') {
      this.#interpreter.reply(input.answer ?? '');
      this.#playing.answers.push(input.answer ?? '');
    }
    return event?.type !== 'fault' && event?.type !== 'end';
  }

  #begin(persistent?: Map<string, Value>): void {
    const { header, scenes } = this.#flow.program;
    if (persistent) this.#earlier.push(this.#playing);
    this.#playing = { choices: [], answers: [], draws: [], steps: 0 };
    this.#interpreter = new Interpreter(
      header,
      (name) => scenes.get(name) ?? null,
      startState(header.start, 0, persistent),
    );
  }
}
