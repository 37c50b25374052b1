import { FAR } from '../flow.ts';
import type { Compass } from './compass.ts';
import type { Goal } from './goal.ts';
import { movesAt } from './moves.ts';
import type { Reader } from './reader.ts';
import { costOf, trailTo, type Stop } from './stop.ts';
import { Target } from './target.ts';

/** About how many moves it takes to bring a counter one nearer, where few options touch it. */
const MOVES_A_UNIT = 40;
/** What a step nearer the goal is worth, beside a counter that is one nearer. */
const HASTE = 0.3;

/** Climbs towards a goal: goes back some way from the nearest miss so far, and plays on, looking one move ahead. */
export class Pursuit {
  readonly #reader: Reader;
  readonly #compass: Compass;
  readonly #target: Target;
  /** How deep one detour may lead to another. */
  readonly #detours: number;
  #miss: { stop: Stop; away: number; gap: number };
  #attempts = 0;

  constructor(reader: Reader, compass: Compass, goal: Goal, near: Stop, detours = 3) {
    this.#detours = detours;
    this.#reader = reader;
    this.#compass = compass;
    this.#target = new Target(reader, goal);
    this.#miss = { stop: near, away: FAR, gap: Infinity };
  }

  /** Returns the stop that meets the goal. */
  attempt(goesOn: () => boolean): Stop | undefined {
    const reader = this.#reader;
    const attempt = this.#attempts++;
    const { gap, stop: lead } = this.#miss;
    const reach = (4 + (gap < Infinity ? gap * MOVES_A_UNIT : 0)) * (1 + attempt);
    const back = Math.ceil(Math.min(reach, lead.depth * 2) ** (1 - 0.6 * reader.chance() ** 2));
    let from = lead;
    while (from.parent && (lead.depth - from.depth < back || from.frames.length === 0)) from = from.parent;
    if (attempt % 2 === 1) from = this.#detour(lead, goesOn) ?? from;
    this.#compass.aim(this.#target.goal.node, from);
    // The first attempt makes straight for the goal. Later ones vary in haste and in whim.
    const haste = attempt === 0 ? HASTE : HASTE * reader.chance() ** 8;
    const whim = attempt === 0 ? 0 : 3 * reader.chance() ** 4;
    const moves = 20 + 2 * (back + attempt);
    return this.#play(from, moves, haste, whim, goesOn);
  }

  /** Plays the nearest miss again with one pick changed. Looking ahead is blind to what later conditions make of it. */
  vary(goesOn: () => boolean): void {
    const reader = this.#reader;
    const trail = trailTo(this.#miss.stop);
    const turn = Math.floor(trail.length * (1 - reader.chance() ** 1.5));
    const picks = new Set(trail.slice(turn + 1).map(({ move }) => move));
    let here = trail[turn];
    if (here) this.#compass.aim(this.#target.goal.node, here);
    const passing = this.#passing.bind(this);
    for (let left = 2 * picks.size + 4; here && left > 0 && goesOn(); left--) {
      const moves = movesAt(reader, here);
      if (moves.length === 0 || this.#compass.from(here.frames) >= FAR) return;
      const same = here === trail[turn] ? undefined : moves.find((move) => picks.has(move));
      here = this.#target.advance(here, same ?? reader.anyOf(moves), passing).stop;
    }
  }

  /** How far the conditions were from holding at the nearest miss. */
  get gap(): number {
    return this.#miss.gap;
  }

  /** A flag may be set further off the way than one move can see, so this goes by some places that set the goal's. */
  #detour(lead: Stop, goesOn: () => boolean): Stop | undefined {
    const [reader, compass] = [this.#reader, this.#compass];
    const { rank, switches } = reader.survey;
    const last = rank[this.#target.goal.node]!;
    const waypoints = [...this.#target.names]
      .filter(() => reader.chance() < 0.75)
      .flatMap((name) => reader.anyOf((switches.get(name) ?? []).filter((node) => rank[node]! <= last)) ?? [])
      .sort((one, other) => rank[one]! - rank[other]!);
    let passed: Stop | undefined;
    for (const node of this.#detours > 0 ? waypoints : []) {
      compass.aim(node, reader.start);
      let near = passed ?? lead;
      while (near.parent && compass.from(near.frames) >= FAR) near = near.parent;
      const errand = new Pursuit(reader, compass, { node }, near, this.#detours - 1);
      // Straight on at first, since to go back may undo the last errand.
      passed = errand.#play(near, 20, HASTE, 0, goesOn) ?? errand.attempt(goesOn) ?? errand.attempt(goesOn) ?? passed;
    }
    return passed;
  }

  /** Gives up after `patience` moves that bring it no nearer. */
  #play(from: Stop, patience: number, haste: number, whim: number, goesOn: () => boolean): Stop | undefined {
    const [reader, compass, target] = [this.#reader, this.#compass, this.#target];
    const passing = this.#passing.bind(this);
    const taken = new Map<unknown, number>();
    let [nearest, least, left] = [FAR, Infinity, patience];
    for (let here: Stop | undefined = from; here && left-- > 0 && goesOn();) {
      let best: { stop: Stop; score: number; away: number; gap: number } | undefined;
      for (const move of movesAt(reader, here)) {
        const { stop, met } = target.advance(here, move, passing);
        if (met) return stop;
        const away = stop.halt.type === 'fault' ? FAR : compass.from(stop.frames);
        if (away >= FAR) continue;
        const gap = target.gap(compass.distance, away);
        // A pick that led nowhere before is less likely to now.
        const repeats = gap < least ? 0 : (taken.get(move) ?? 0) / 2;
        const toll = here.halt.type === 'choice' ? repeats : costOf(stop) / 200;
        const score = gap + (gap === 0 ? HASTE : haste) * away + whim * reader.chance() + toll;
        if (!best || score < best.score) best = { stop, score, away, gap };
      }
      here = best?.stop;
      if (!best) break;
      taken.set(best.stop.move, (taken.get(best.stop.move) ?? 0) + 1);
      if (best.away < nearest || best.gap < least) left = patience;
      else if (best.stop.halt.type === 'pause') left -= 10;
      [nearest, least] = [Math.min(nearest, best.away), Math.min(least, best.gap)];
    }
    return undefined;
  }

  #passing(node: number, stop: Stop): void {
    const { distance } = this.#compass;
    const away = distance[node]!;
    if (away > this.#miss.away || away === FAR || this.#reader.survey.idle[node]) return;
    const gap = this.#target.gap(distance, away);
    if (away < this.#miss.away || gap <= this.#miss.gap) this.#miss = { stop, away, gap };
  }
}
