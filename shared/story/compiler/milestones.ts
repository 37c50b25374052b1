import type { Scenes } from '../../runtime/interpreter.ts';
import { startingSnapshot, type Snapshot } from '../../runtime/playthrough.ts';
import type { Header } from '../../runtime/program.ts';
import { followRoute } from './follow-route.ts';
import type { Leg } from './routes.ts';

const LEGS_APART = 64;

/** A reader at the end of a stretch of a route, with all that the stretch depends on. */
interface Milestone {
  header: string;
  legs: Leg[];
  read: Map<string, ReturnType<Scenes>>;
  snapshot: Snapshot;
}

/** Takes readers along routes. Routes to nearby scenes begin alike, so each sets out from the last milestone they share. */
export class Milestones {
  readonly #passed: Milestone[] = [];

  walk(header: Header, scenes: Scenes, route: Leg[]): Snapshot {
    const basis = JSON.stringify(header);
    const stretches = stretchesOf(route);
    const holds = (milestone: Milestone | undefined, legs: Leg[]) =>
      milestone?.header === basis &&
      milestone.legs.every((leg, at) => isSameLeg(leg, legs[at])) &&
      [...milestone.read].every(([name, scene]) => scenes(name) === scene);
    const shared = stretches.findIndex((legs, at) => at === stretches.length - 1 || !holds(this.#passed[at], legs));
    const snapshot = shared > 0 ? structuredClone(this.#passed[shared - 1]!.snapshot) : startingSnapshot(header, 0);

    for (let at = shared; at < stretches.length; at++) {
      const legs = stretches[at]!;
      const read: Milestone['read'] = new Map();
      followRoute(header, (name) => read.set(name, scenes(name)).get(name), snapshot, legs);
      if (at === stretches.length - 1) break;
      this.#passed.splice(at, Infinity, { header: basis, legs, read, snapshot: structuredClone(snapshot) });
    }
    return snapshot;
  }
}

/** Each stretch but the first begins by standing where the one before it ended. */
function stretchesOf(route: Leg[]): Leg[][] {
  return Array.from({ length: Math.ceil(route.length / LEGS_APART) }, (_, index) => {
    const before = route[index * LEGS_APART - 1];
    const legs = route.slice(index * LEGS_APART, (index + 1) * LEGS_APART);
    return before ? [{ ...before, from: before.to }, ...legs] : legs;
  });
}

function isSameLeg(leg: Leg, other: Leg | undefined): boolean {
  return leg.scene === other?.scene && leg.from === other.from && leg.to === other.to;
}
