import type { StoryEvent } from '../runtime/events.ts';
import { Interpreter } from '../runtime/interpreter.ts';
import type { CompiledScene, Header, Value } from '../runtime/program.ts';
import { startState } from '../runtime/state.ts';

/** A whole compiled story. */
export interface Program {
  header: Header;
  scenes: ReadonlyMap<string, CompiledScene>;
}

/** All that a reader does and is dealt in one playthrough. Choices count from 1, among the options on offer. */
export interface Playing {
  choices: number[];
  answers: string[];
  draws: number[];
  /** How many interpreter steps it lasts. */
  steps: number;
}

export interface Route extends Playing {
  /** The playthroughs before this one, where it needs what they left in the persistent variables. */
  earlier?: Playing[];
}

export interface Arrival {
  /** It stands before the instruction that the route leads to. */
  interpreter: Interpreter;
  /** What the last playthrough began with. */
  persistent: Map<string, Value>;
}

type Listener = (event: StoryEvent, step: number) => void;

/** Plays a route on the real interpreter. Undefined if the story asks for something that the route does not give. */
export function follow(program: Program, route: Route, hear?: Listener): Arrival | undefined {
  let persistent = new Map<string, Value>();
  for (const playing of route.earlier ?? []) {
    const earlier = play(program, playing, persistent);
    if (!earlier) return undefined;
    persistent = earlier.persistent();
  }
  const interpreter = play(program, route, persistent, hear);
  return interpreter && { interpreter, persistent };
}

function play(
  { header, scenes }: Program,
  { choices, answers, draws, steps }: Playing,
  persistent: ReadonlyMap<string, Value>,
  hear?: Listener,
): Interpreter | undefined {
  const interpreter = new Interpreter(
    header,
    (name) => scenes.get(name) ?? null,
    startState(header.start, 0, persistent),
  );
  let [chosen, answered, drawn] = [0, 0, 0];
  for (let step = 0; step < steps; step++) {
    const event = interpreter.step();
    if (!event) continue;
    hear?.(event, step);
    if (event.type === 'choice') {
      const option = event.options[(choices[chosen++] ?? 0) - 1];
      if (!option) return undefined;
      interpreter.pick(option.id);
    } else if (event.type === 'ask') {
      interpreter.reply(answers[answered++] ?? '');
    } else if (event.type === 'random') {
      const draw = draws[drawn++];
      if (draw === undefined || draw < event.low || draw > event.high) return undefined;
      interpreter.draw(draw);
    } else if (event.type === 'fault') {
      return undefined;
    }
  }
  return interpreter;
}
