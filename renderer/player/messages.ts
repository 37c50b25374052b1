import type { Beat, Snapshot } from '../../shared/runtime/playthrough.ts';
import type { CompiledScene, Header, Value } from '../../shared/runtime/program.ts';
import type { Stage } from '../../shared/runtime/stage.ts';
import type { Shown } from './source.ts';

/** The address of each asset, by `assetKey`. */
export type Addresses = Map<string, string>;

export interface Opening {
  header: Header;
  snapshot: Snapshot;
}

/** What the editor tells the player. */
export type Direction =
  | { type: 'assets'; addresses: Addresses }
  | { type: 'still'; stage: Stage; beat?: Beat }
  /** The debugger's moment: a still whose options and question can be answered. */
  | { type: 'paused'; stage: Stage; beat?: Shown }
  | { type: 'play'; opening: Opening }
  /** The story was edited during play. */
  | { type: 'revise'; opening: Opening }
  | { type: 'scene'; name: string; scene: CompiledScene | null }
  | { type: 'set'; name: string; value: Value }
  | { type: 'language'; language: string }
  /** The theme, or a file that it may name, has changed. */
  | { type: 'theme' }
  | { type: 'mute'; muted: boolean };

/** What the player tells the editor. */
export type Report =
  | { type: 'ready' }
  | { type: 'escape' }
  | { type: 'answer'; answer: number | string }
  | { type: 'scene'; name: string }
  | { type: 'variables'; variables: Map<string, Value> }
  | { type: 'status'; music?: string; fault?: { scene: string; line: number } };
