// What Greenroom adds to the Debug Adapter Protocol. All of it is plain JSON.
import { z } from 'zod';
import type { Ask, Ending, Fault } from '../runtime/events.ts';
import type { Beat } from '../runtime/playthrough.ts';
import type { Sprite, Stage } from '../runtime/stage.ts';
import type { Location } from '../story/answers.ts';

/** A story has one thread. */
export const THREAD = 1;

export const launchArguments = z.object({
  /** The project's folder, for an adapter that was started without one. */
  project: z.string().optional(),
  stopOnEntry: z.boolean().optional(),
  /** Stops at the ending, with the reason `end`, where the session would terminate. */
  stopAtEnd: z.boolean().optional(),
  noDebug: z.boolean().optional(),
  /** Options to pick, counted from 1, as a list or as `--choices` takes them. Play stops where they run out. */
  choices: z.union([z.array(z.int().min(1)), z.string()]).optional(),
  /** Replies to `ask`, in order. */
  answers: z.array(z.string()).optional(),
  /** What `random()` and shuffles give, in order. The seed takes over where they run out. */
  draws: z.array(z.int()).optional(),
  /** What earlier playthroughs left in the persistent variables. */
  persistent: z.record(z.string(), z.union([z.number(), z.boolean(), z.string()])).optional(),
  seed: z.uint32().optional(),
});

export type LaunchArguments = z.infer<typeof launchArguments>;

/** Requests of our own. Each answers the story, which then goes on as it was going: running, or stepping. */
export interface Extensions {
  /** Counts from 1. */
  pick: { option: number };
  reply: { text: string };
}

export type StopReason =
  | 'entry'
  | 'step'
  | 'breakpoint'
  | 'data breakpoint'
  | 'pause'
  | 'exception'
  /** Waits for `pick`. */
  | 'choice'
  /** Waits for `reply`. */
  | 'ask'
  /** With `stopAtEnd`, so that the last state can be read and left backwards. Going on terminates. */
  | 'end';

/** What a reader has in front of them. Every `stopped` event carries one, as `body.moment`. */
export interface Moment {
  stage: Omit<Stage, 'sprites'> & { sprites: [string, Sprite][] };
  /** The last line shown, or the choice, question, ending or fault that play has come to. */
  beat?: Extract<Beat, { type: 'line' | 'choice' }> | Ask | Ending | Fault;
  /** The line that plays next: a file of the project, and a line from 1. */
  location?: Location;
  /** All that has been picked and replied so far, as `launch` takes it. */
  route: { choices: number[]; answers: string[] };
}

export interface Stopped {
  reason: StopReason;
  threadId: number;
  allThreadsStopped: true;
  /** A sentence for the writer, where the reason alone does not say it all. */
  text?: string;
  moment: Moment;
}

export function stageOf({ stage }: Moment): Stage {
  return { ...stage, sprites: new Map(stage.sprites) };
}
