import type { RecordedChange } from '../../shared/contract/review.ts';
import type { Place } from '../../shared/contract/window.ts';
import type { Edit } from '../../shared/project/change.ts';

export type Way = 'revert' | 'restore';

/** One change of a command, as things stand today. Its state is read off the text, so it cannot go stale. */
export interface Part {
  change: RecordedChange;
  /** The version that touched it last. Restoring takes that touch back. */
  touchedAt: number;
  /** The line ids that it took away and those that it brought, by which the two ends of a move are known. */
  ids: { taken: string[]; brought: string[] };
  place(offset: number): Place | undefined;
}

/** What a command did to one file. */
export interface FileRecord {
  parts: Part[];
  edits(chosen: ReadonlySet<Part>, way: Way): Edit[];
}
