import { Conflict, type Edit } from '../../shared/project/change.ts';
import { diffLines } from '../../shared/project/diff-lines.ts';
import { applyHunks, invertHunks, shiftHunks } from '../../shared/project/hunks.ts';
import type { History } from './history.ts';
import { sameContent } from './outside-edits.ts';
import type { ProjectFile, Step } from './project-file.ts';
import { withoutRepeatedIds } from './repeated-ids.ts';
import type { Timeline } from './timeline.ts';

/** The edits that take back some versions and keep all that has happened since. Throws Conflict where the two overlap. */
export function reversal(versions: readonly number[], timeline: Timeline, history: History): Edit[] {
  const wanted = new Map<number, ProjectFile | undefined>();
  for (const version of versions.toSorted((a, b) => b - a)) {
    for (const step of timeline.stepsAt(version)) {
      const { id } = (step.after ?? step.before)!;
      wanted.set(id, takeBack(step, wanted.has(id) ? wanted.get(id) : timeline.withId(id)));
    }
  }
  const edits = [...wanted].flatMap(([id, file]) => editsBetween(timeline.withId(id), file, history));
  return withoutRepeatedIds(edits, timeline);
}

export function takeBack({ before, after, hunks }: Step, file: ProjectFile | undefined): ProjectFile | undefined {
  if (sameContent(file, before) && file?.path === before?.path) return file;
  if (!after) {
    if (file) throw new Conflict(`${file.path} has been made again since.`, file.path);
    return before;
  }
  if (!file) throw new Conflict(`${after.path} has been removed since.`, after.path);

  const path = before && file.path === after.path ? before.path : file.path;
  if (before?.lines) {
    const shifted = shiftHunks(invertHunks(hunks), diffLines(after.lines!, file.lines!));
    if (!('overlap' in shifted)) return { ...file, path, lines: applyHunks(file.lines!, shifted) };
    const line = shifted.overlap + 1;
    throw new Conflict(`Line ${line} of ${file.path} has been changed again since.`, file.path, line);
  }
  if (before && before.blob === after.blob) return { ...file, path };
  if (!sameContent(file, after)) throw new Conflict(`${file.path} has been changed again since.`, file.path);
  return before && { ...before, path };
}

export function editsBetween(now: ProjectFile | undefined, wanted: ProjectFile | undefined, history: History): Edit[] {
  if (!wanted) return now ? [{ kind: 'delete', file: now.path }] : [];
  const file = now?.path ?? wanted.path;
  const edits: Edit[] = [];
  if (wanted.lines && now) edits.push({ kind: 'patch', file, hunks: diffLines(now.lines!, wanted.lines) });
  else if (wanted.lines) edits.push({ kind: 'create', file, text: wanted.lines.join(''), verbatim: true });
  else if (wanted.blob !== now?.blob) edits.push({ kind: 'put-asset', file, bytes: history.blobs.read(wanted.blob!) });
  if (file !== wanted.path) edits.push({ kind: 'rename', file, to: wanted.path });
  return edits;
}
