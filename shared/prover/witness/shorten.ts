import type { Flow } from '../flow.ts';
import type { Route } from '../route.ts';
import { BestFirst } from './best-first.ts';
import type { Budget, Goal } from './goal.ts';
import { movesAt } from './moves.ts';
import { Reader } from './reader.ts';
import { retrace } from './retrace.ts';
import { costOf, routeOf, trailsTo, type Stop } from './stop.ts';
import { Target } from './target.ts';

/** Breadth-first search finds the best route, but only a short one is worth the try. */
const BREADTH = { work: 20_000, cost: 80 };

/** A route to the same goal that is no harder to follow. */
export function shorten(flow: Flow, route: Route, goal: Goal, budget: Budget): Route {
  const reader = new Reader(flow);
  const found = retrace(reader, route);
  const shorter = found && tighten(reader, found, goal, budget);
  return shorter && shorter !== found ? routeOf(shorter) : route;
}

export function tighten(reader: Reader, found: Stop, goal: Goal, budget: Budget): Stop {
  const goesOn = reader.allowance(budget);
  const target = new Target(reader, goal);
  let best = found;
  let script = scriptOf(found);
  let cost = totalCost(script);
  if (cost < 1) return found;
  if (cost < BREADTH.cost) {
    const cheap = reader.allowance({ work: BREADTH.work });
    const shortest = new BestFirst(reader, target).run(() => cheap() && goesOn());
    if (shortest && totalCost(scriptOf(shortest)) <= cost) return shortest;
  }

  function without(needless: (stop: Stop, index: number) => boolean): boolean {
    const rest = script.filter((stop, index) => !needless(stop, index));
    const end = rest.length < script.length ? perform(reader, target, rest, goesOn) : undefined;
    const played = end && scriptOf(end);
    if (!played || totalCost(played) >= cost) return false;
    [best, script, cost] = [end, played, totalCost(played)];
    return true;
  }

  const lastStart = script.findLastIndex(({ earlier }) => earlier);
  without((_, index) => index <= lastStart);
  without(({ parent }) => parent?.halt.type === 'ask');
  without(({ parent }) => parent?.halt.type === 'random');
  for (let from = 0; from < script.length && goesOn(); from++) {
    const { parent } = script[from]!;
    if (!parent) continue;
    const again = (stop: Stop, index: number): boolean => index > from && stop.parent?.node === parent.node;
    // The whole of a loop, else its first round, else a draw or an answer alone.
    const ends = parent.halt.type === 'choice' ? [script.findLastIndex(again), script.findIndex(again)] : [from + 1];
    reader.work += script.length >> 4;
    if ([...new Set(ends)].some((end) => end > from && without((_, index) => index >= from && index < end))) from--;
  }
  return best;
}

/** The stops that a pick, a typed answer, a forced draw or a new playthrough led to. */
function scriptOf(stop: Stop): Stop[] {
  return trailsTo(stop)
    .flat()
    .filter((step) => costOf(step) >= 1);
}

function totalCost(script: Stop[]): number {
  return script.reduce((sum, stop) => sum + costOf(stop), 0);
}

/** Makes the script's moves where they fit. Elsewhere it types nothing and takes the draws of seed 0. */
function perform(reader: Reader, target: Target, script: Stop[], goesOn: () => boolean): Stop | undefined {
  let [here, next] = [reader.start, 0];
  for (let unscripted = 0; unscripted < 200 && goesOn(); unscripted++) {
    const { halt, node } = here;
    if (script[next]?.earlier?.node === node) {
      [here, unscripted] = [reader.begin(here), 0];
      next++;
      continue;
    }
    const fits = ({ parent, move }: Stop): boolean => {
      if (parent?.node !== node || parent.halt.type !== halt.type) return false;
      if (halt.type === 'choice') return halt.options.includes(String(move));
      return halt.type !== 'random' || (Number(move) >= halt.low && Number(move) <= halt.high);
    };
    while (halt.type === 'choice' && script[next] && !fits(script[next]!)) next++;
    const scripted = script[next] && fits(script[next]!) ? script[next++] : undefined;
    const moves = movesAt(reader, here);
    if (moves.length === 0 || (halt.type === 'choice' && !scripted)) return undefined;
    const { stop, met } = target.advance(here, scripted ? scripted.move : moves[0]);
    if (met) return stop;
    here = stop;
    if (scripted) unscripted = 0;
  }
  return undefined;
}
