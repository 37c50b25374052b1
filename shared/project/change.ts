import type { ChangeSet } from '@codemirror/state';
import type { Hunk } from './hunks.ts';

/** Who made a change. `outside` is any other program, git included. */
export type Origin = { kind: 'writer' } | { kind: 'agent'; commandId: string; agent: string } | { kind: 'outside' };

/**
 * One step of a change. Files are relative to the project, with forward slashes.
 *
 * A text file has two forms. The *stored* form is the bytes on disk. The *shown* form is what writers and agents see:
 * the same lines without line ids, carriage returns or a BOM.
 */
export type Edit =
  /** Positions are in the shown text. Committing keeps, carries and hands out line ids. */
  | { kind: 'edit'; file: string; changes: ChangeSet }
  /** Stored lines, taken byte for byte. This is how undo and outside edits arrive. */
  | { kind: 'patch'; file: string; hunks: readonly Hunk[] }
  /** A new text file. A chapter gets its line ids unless it is `verbatim`. */
  | { kind: 'create'; file: string; text: string; verbatim?: boolean }
  /** A new asset, or new bytes for one that exists. */
  | { kind: 'put-asset'; file: string; bytes: Uint8Array }
  /** An asset, or a new text file with its stored lines, that another program has put on disk already. */
  | { kind: 'found'; file: string; lines?: readonly string[] }
  | { kind: 'rename'; file: string; to: string }
  | { kind: 'delete'; file: string };

/** Every write to a project. It lands whole or not at all. A file takes at most one `edit` or `patch`. */
export interface Change {
  origin: Origin;
  /** The project version that the edits were made against. */
  version: number;
  /** What the history calls it, in the writer's words. */
  label: string;
  edits: readonly Edit[];
  /** Keystrokes merge with whatever happened since `version`, where other changes conflict, and are saved in batches. */
  typing?: boolean;
}

/** The lines or files that a change touches are no longer as they were at its version. Nothing was written. */
export class Conflict extends Error {
  readonly file: string;
  /** The line of the current text where the trouble starts, from 1. */
  readonly line: number;

  constructor(message: string, file: string, line = 1) {
    super(message);
    this.file = file;
    this.line = line;
  }
}
