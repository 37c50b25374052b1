import type { Cue, Say } from './program.ts';
import type { Span } from './spans.ts';

export interface Speaker {
  name: string;
  color?: string;
}

export interface Offer {
  id: string;
  spans: Span[];
}

export interface Fault {
  type: 'fault';
  code: 'no-options' | 'endless-loop' | 'runtime-error';
  message: string;
  scene: string;
  /** From the scene's own line. */
  line: number;
}

export interface Ask {
  type: 'ask';
  id: string;
  spans: Span[];
  value: string;
}

export interface Ending {
  type: 'end';
  name?: string;
  title?: string;
}

/** Asks for a scene that has not been supplied yet. */
export interface SceneRequest {
  type: 'scene';
  name: string;
}

export interface Said {
  type: 'say';
  say: Say;
  spans: Span[];
  speaker?: Speaker;
  /** The speaker's folder of sprites. */
  sprites?: string;
}

/** What a step has to tell. `choice`, `ask`, `random` and `scene` are requests: play waits there for the answer. */
export type StoryEvent =
  | Said
  | { type: 'cue'; cue: Cue }
  | { type: 'choice'; options: Offer[] }
  | Ask
  | { type: 'random'; low: number; high: number; isShuffle?: true }
  | SceneRequest
  | Ending
  | Fault;
