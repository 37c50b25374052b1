import { z } from 'zod';
import type { FileDiff } from './channel.ts';
import { request } from './request.ts';
import type { Place } from './window.ts';

/**
 * `kept` is `applied` with the writer's tick. `overlap` has been changed by someone else too. `gone` lies in a file
 * that has been removed since, so nothing can be done with it.
 */
export type ChangeState = 'applied' | 'kept' | 'reverted' | 'overlap' | 'gone';

/** One thing that a command did, which can be kept or reverted by itself. Text is in its shown form. */
export interface RecordedChange extends Omit<FileDiff, 'hunks'> {
  key: string;
  state: ChangeState;
  /** Where it stood when it was made, from 1. */
  line: number;
  removed: string[];
  added: string[];
  /** Overlaps of text only. */
  today?: string[];
  /** Assets only: the hashes of their bytes, and whether the project holds the command's own now. */
  asset?: { before?: string; after?: string; isCurrent: boolean };
}

export interface CommandRecord {
  /** Differs whenever `changes` do. */
  stamp: string;
  changes: RecordedChange[];
}

const name = z.string().max(1000);
const command = z.object({ commandId: name });
const change = command.extend({ key: name });

export const reviewRequests = {
  /** Undefined if the record still has the stamp `seen`. */
  commandRecord: request<CommandRecord | undefined>()(command.extend({ seen: name.optional() })),
  reviewChange: request()(change.extend({ verdict: z.enum(['keep', 'revert', 'restore']) })),
  /**
   * Cancels the command if it is running. `overlaps` are those to take back as well. If there are some and the writer
   * has not chosen among them, nothing is undone and the answer is false.
   */
  undoCommand: request<boolean>()(command.extend({ overlaps: z.array(name).optional() })),
  redoCommand: request()(command),
  /** Where a line of a change, counted from 0, stands now. */
  placeOfChange: request<Place | undefined>()(change.extend({ offset: z.int().min(0) })),
  /** A picture from the history as a data URL, unless it is too large. */
  pastPicture: request<string | undefined>()(z.object({ file: name, hash: name })),
};
