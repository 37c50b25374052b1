import type { Fault } from '../../runtime/events.ts';
import type { Flow } from '../flow.ts';
import type { Route } from '../route.ts';
import type { Budget, Goal } from './goal.ts';

/** What readers have been seen to reach. */
export class Coverage {
  /** 1 for each node that a reader has stood before. An option was on offer, or can be, if `offered` has its id. */
  readonly reached: Uint8Array;
  readonly offered = new Set<string>();
  /** The faults met, by node. */
  readonly faults = new Map<number, Fault>();
  /** The nodes at which a playthrough has ended: each an `end`, or a `return` without a caller. */
  readonly endings = new Set<number>();

  constructor(flow: Flow) {
    this.reached = new Uint8Array(flow.size);
  }

  /** Searches on from where the last call stopped. `possible` names the nodes that are not ruled out. */
  explore(_budget: Budget, _possible?: (node: number) => boolean): void {}

  /** A route to what has been reached, as it was found. */
  route(_goal: Goal): Route | undefined {
    return undefined;
  }
}
