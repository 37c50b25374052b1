import { z } from 'zod';
import type { Location } from '../story/answers.ts';
import { request } from './request.ts';
import { structureRequests } from './structure.ts';

export type Reason =
  'jumps to' | 'calls' | 'reads' | 'writes' | 'uses' | 'guarded by' | 'follows' | 'set from' | 'set in';

/** It reads as a sentence: `name`, `reason`, `via`. Its line is the one that ties the two. */
export interface Dependent extends Location {
  kind: 'scene' | 'variable' | 'character';
  name: string;
  depth: number;
  reason: Reason;
  via: string;
}

export interface Impact {
  /** The nearest, if there are many. */
  dependents: Dependent[];
  hasMore: boolean;
  /** For a scene: the first of those that no reader could get to without it, and how many there are. */
  stranded: string[];
  strandedTotal: number;
}

/** An option to pick, a condition that must hold, or both. */
export interface Turn {
  pick?: string;
  needs?: string;
}

/** One scene of a route. Its line is the way out. */
export interface RouteStep extends Location {
  scene: string;
  turns: Turn[];
  by: 'jump' | 'call' | 'return';
}

export interface Routes {
  routes: RouteStep[][];
  /** Otherwise there may be more, none of them shorter. */
  isAll: boolean;
}

const scene = z.string().max(1000);

export const graphRequests = {
  impact: request<Impact>()(structureRequests.references.input),
  routes: request<Routes>()(z.object({ from: scene, to: scene })),
};
