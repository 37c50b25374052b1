import type { ChangeState } from '../../shared/contract/review.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { History } from '../project/history.ts';
import { sameContent } from '../project/outside-edits.ts';
import { hasIds, shownText, type ProjectFile } from '../project/project-file.ts';
import { idsIn } from '../project/repeated-ids.ts';
import { editsBetween } from '../project/reversal.ts';
import type { Timeline } from '../project/timeline.ts';
import type { FileRecord, Part } from './part.ts';

/** A file before a command first touched it, and after it last did. */
export interface Passage {
  id: number;
  before?: ProjectFile;
  after?: ProjectFile;
  /** Someone else changed it in between. */
  shared: boolean;
}

/** A file that was made or removed, or an asset that was replaced. */
export function wholeFile(
  { id, before, after, shared }: Passage,
  today: ProjectFile | undefined,
  timeline: Timeline,
  history: History,
): FileRecord {
  const { path, lines } = (today ?? after ?? before)!;
  let state: ChangeState = 'overlap';
  if (readsAlike(today, before)) state = 'reverted';
  else if (readsAlike(today, after) && !shared) state = 'applied';
  const touchedAt = history.lastVersionOfFile(today?.id ?? id);
  const idsOf = (file?: ProjectFile): string[] => (file && hasIds(file) ? idsIn(file.lines!) : []);
  const part: Part = {
    change: {
      key: `${id}:file`,
      file: path,
      action: !before ? 'create' : after ? 'edit' : 'delete',
      state,
      line: 1,
      removed: linesOf(before),
      added: linesOf(after),
      ...(lines && state === 'overlap' && { today: linesOf(today) }),
      ...(!lines && { asset: { before: before?.blob, after: after?.blob, isCurrent: state === 'applied' && !!today } }),
    },
    touchedAt,
    ids: { taken: idsOf(before), brought: idsOf(after) },
    place: (offset) => today?.lines && { file: path, line: Math.min(offset + 1, today.lines.length) },
  };
  return {
    parts: [part],
    edits(chosen, way) {
      if (!chosen.has(part)) return [];
      const wanted = way === 'revert' ? before : timeline.rewind(today?.id ?? id, touchedAt - 1);
      if (wanted && !wanted.lines && !wanted.blob) throw new Refusal(`Greenroom has no copy of ${path} to bring back.`);
      return editsBetween(today, wanted && { ...wanted, path: today?.path ?? wanted.path }, history);
    },
  };
}

export function renaming(
  before: ProjectFile,
  after: ProjectFile,
  today: ProjectFile | undefined,
  history: History,
): FileRecord {
  let state: ChangeState = today ? 'overlap' : 'gone';
  if (today?.path === before.path) state = 'reverted';
  if (today?.path === after.path) state = 'applied';
  const move = history.lastRenameOfFile(before.id);
  const part: Part = {
    change: {
      key: `${before.id}:name`,
      file: after.path,
      from: before.path,
      action: 'rename',
      state,
      line: 1,
      removed: [],
      added: [],
      ...(state === 'overlap' && { today: [today!.path] }),
    },
    touchedAt: move?.version ?? 0,
    ids: { taken: [], brought: [] },
    place: () => today && { file: today.path, line: 1 },
  };
  return {
    parts: [part],
    edits: (chosen, way) =>
      chosen.has(part) ? [{ kind: 'rename', file: today!.path, to: way === 'revert' ? before.path : move!.from }] : [],
  };
}

function readsAlike(a: ProjectFile | undefined, b: ProjectFile | undefined): boolean {
  return sameContent(a, b) || Boolean(a?.lines && b?.lines && shownText(a)!.eq(shownText(b)!));
}

function linesOf(file: ProjectFile | undefined): string[] {
  const lines = shownText(file)?.toJSON() ?? [];
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
