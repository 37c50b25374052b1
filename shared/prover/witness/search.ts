import type { State } from '../../runtime/state.ts';
import { FAR, type Flow } from '../flow.ts';
import type { Route } from '../route.ts';
import { BestFirst } from './best-first.ts';
import { Compass } from './compass.ts';
import type { Budget, Goal } from './goal.ts';
import { Pursuit } from './pursuit.ts';
import { Reader } from './reader.ts';
import { routeOf, type Stop } from './stop.ts';
import { Target } from './target.ts';

/** How far a state is from the goal. Infinity if it cannot get there in this playthrough. */
export type Estimate = (state: State, node: number) => number;

/** A route to the goal. To find none proves nothing. */
export function search(flow: Flow, goal: Goal, budget: Budget, estimate?: Estimate): Route | undefined {
  const found = flow.start === undefined ? undefined : seek(new Reader(flow), goal, budget, estimate);
  return found && routeOf(found);
}

/** Climbing goes deep and best-first leaves nothing out, so they take turns. */
export function seek(reader: Reader, goal: Goal, budget: Budget, estimate?: Estimate): Stop | undefined {
  const goesOn = reader.allowance(budget);
  const target = new Target(reader, goal);
  const compass = new Compass(reader);
  compass.aim(goal.node, reader.start);
  if (compass.from(reader.start.frames) >= FAR) return undefined;

  // Off the way to the goal, a reader may still find something to keep for the next playthrough.
  const astray = reader.survey.persistent.size > 0 ? reader.flow.size + 50 : Infinity;
  const pursuit = new Pursuit(reader, new Compass(reader), goal, reader.start);
  const bestFirst = new BestFirst(reader, target, ({ frames, node }) => {
    const away = compass.from(frames);
    if (away >= FAR) return astray;
    return Math.min(estimate?.(reader.state, node) ?? away + 4 * target.gap(compass.distance, away), astray * 100);
  });
  while (goesOn() && !bestFirst.exhausted) {
    const before = reader.work;
    const climbed = pursuit.attempt(goesOn);
    const inTurn = reader.allowance({ work: Math.max(reader.work - before, 500) });
    const found = climbed ?? bestFirst.run(() => inTurn() && goesOn());
    if (found) return found;
  }
  return undefined;
}
