import type { SceneRequest } from '../../shared/runtime/events.ts';
import type { Beat, Line, Playthrough } from '../../shared/runtime/playthrough.ts';
import type { CompiledScene, Header } from '../../shared/runtime/program.ts';
import type { Span } from '../../shared/runtime/spans.ts';

export type Shown = Exclude<Beat, SceneRequest>;

/** The line that a beat says: itself, or a choice's prompt. */
export function lineOf(beat: Shown): Line | undefined {
  return beat.type === 'choice' ? beat.prompt : beat.type === 'line' ? beat : undefined;
}

/** What the player reads from: the editor's rehearsal, or a published game's session. */
export interface Source {
  readonly header: Header;
  readonly playthrough: Playthrough;
  /** The line on screen, with all that was added to it. */
  readonly page: Line | undefined;
  /** The part of the page that was there before the last beat. */
  readonly earlier: Span[];
  /** Whether the present line had been read before, so that it may be skipped. */
  readonly seen?: boolean;
  next(): Promise<Shown>;
  /** Answers a choice with the index of an option, or a question with text. */
  answer(beat: Shown, answer: number | string): void;
  /** Loads a scene ahead of play. */
  scene(name: string): Promise<CompiledScene | null | undefined>;
  /** The address of a line's recording. */
  voiceOf?(id: string): string | undefined;
}
