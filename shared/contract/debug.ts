import { z } from 'zod';
import { launchArguments, type Stopped } from '../debug/protocol.ts';
import { request } from './request.ts';
import { type Place, placeSchema } from './window.ts';

export const MAX_BREAKPOINTS = 200;

export const expressionSchema = z.string().max(1000);
const routeSchema = launchArguments.pick({
  choices: true,
  answers: true,
  draws: true,
  persistent: true,
  seed: true,
});
export const moveSchema = z.enum(['continue', 'over', 'in', 'out', 'back', 'pause']);
const breakpointSchema = placeSchema.omit({ column: true }).extend({ condition: expressionSchema.optional() });

export type Route = z.infer<typeof routeSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Breakpoint = z.infer<typeof breakpointSchema>;

/** Where play is to pause: before these lines, and after a change to these variables. */
export interface Stops {
  breakpoints: Breakpoint[];
  watched: string[];
}

export interface Variable {
  name: string;
  /** As the script would write it. */
  value: string;
}

export type Variables = Record<'locals' | 'globals' | 'stage', Variable[]>;

/** A story, paused. */
export interface Pause extends Pick<Stopped, 'reason' | 'text' | 'moment'> {
  /** The innermost first. */
  frames: (Place & { scene: string })[];
  /** As the innermost frame sees them. */
  variables: Variables;
  /** The last few that were said on the way from the pause before. */
  lines: string[];
}

export interface DebugRun {
  /** Absent while the story runs. */
  pause?: Pause;
  /** The story was edited, and this run can be looked at but cannot go on. */
  outdated: boolean;
  /** Why some breakpoints or watched variables have no effect. */
  warnings: string[];
}

const name = z.string().max(1000);
const frame = z.int().min(0);

/** But for the last two, these are answered by events. */
export const debugRequests = {
  readStops: request()(z.void()),
  setBreakpoint: request()(breakpointSchema),
  clearBreakpoint: request()(placeSchema),
  watchVariable: request()(z.object({ name, watched: z.boolean() })),
  startDebugging: request()(z.object({ route: routeSchema.optional() })),
  /** Starts again on the story as it is now, and makes the same choices. */
  replayDebugging: request()(z.void()),
  stopDebugging: request()(z.void()),
  debugMove: request()(moveSchema),
  debugAnswer: request()(z.union([z.int().min(1), z.string().max(1000)])),
  debugSet: request()(z.object({ name, value: expressionSchema, frame })),
  debugEvaluate: request<string>()(z.object({ expression: expressionSchema, frame })),
  debugVariables: request<Variables>()(frame),
};

export interface DebugEvents {
  stops: Stops;
  debugRun: DebugRun | undefined;
}
