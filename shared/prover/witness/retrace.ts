import type { Route } from '../route.ts';
import type { Reader } from './reader.ts';
import type { Move, Stop } from './stop.ts';

/** The stop at which a route ends. Undefined if it does not fit the story. */
export function retrace(reader: Reader, route: Route): Stop | undefined {
  let stop: Stop | undefined;
  for (const { choices, answers, draws, steps } of [...(route.earlier ?? []), route]) {
    const left = { choice: choices.values(), ask: answers.values(), random: draws.values() };
    stop = stop ? reader.begin(stop) : reader.start;
    reader.watcher = (_, next) => next.steps >= steps;
    while (stop && stop.steps < steps) {
      const { halt }: Stop = stop;
      // An earlier playthrough may take in its ending.
      if (halt.type === 'end') break;
      let move: Move;
      if (halt.type === 'choice') move = halt.options[(left.choice.next().value ?? 0) - 1];
      else if (halt.type === 'ask') move = left.ask.next().value ?? '';
      else if (halt.type === 'random') move = left.random.next().value;
      const fits: boolean = move !== undefined || halt.type === 'pause' || halt.type === 'kept';
      const next: Stop | undefined = fits ? reader.advance(stop, move) : undefined;
      stop = next?.halt.type === 'pause' && next.steps === stop.steps ? undefined : next;
    }
    reader.watcher = undefined;
    if (!stop) return undefined;
  }
  return stop;
}
