import type { Edit } from '../../shared/project/change.ts';
import { splitLines } from '../../shared/project/hunks.ts';
import { kindOf } from '../../shared/project/paths.ts';
import { readLine, writeLine } from '../../shared/project/stored-line.ts';
import { randomId } from '../../shared/story/ids.ts';
import { hasIds } from './project-file.ts';
import type { Timeline } from './timeline.ts';

/** A line that comes back from the history gets a new id if another line holds its old one by now. */
export function withoutRepeatedIds(edits: Edit[], timeline: Timeline): Edit[] {
  const growth = new Map<string, number>();
  const count = (lines: readonly string[], by: number): void => {
    for (const id of idsIn(lines)) growth.set(id, (growth.get(id) ?? 0) + by);
  };
  const inChapter = (edit: Edit): boolean => kindOf(edit.file) === 'chapter';
  for (const edit of edits.filter(inChapter)) {
    if (edit.kind === 'create') count(splitLines(edit.text), 1);
    if (edit.kind === 'delete') count(timeline.files.get(edit.file)!.lines!, -1);
    for (const { removed, added } of edit.kind === 'patch' ? edit.hunks : []) {
      count(removed, -1);
      count(added, 1);
    }
  }
  const returning = new Set([...growth].flatMap(([id, by]) => (by > 0 ? id : [])));
  if (returning.size === 0) return edits;

  const chapters = [...timeline.files.values()].filter(hasIds);
  const taken = new Set(chapters.flatMap(({ lines }) => idsIn(lines!).filter((id) => returning.has(id))));
  const renew = (stored: string): string => {
    const line = readLine(stored);
    return line.id && taken.has(line.id) ? writeLine({ ...line, id: randomId() }) : stored;
  };
  return edits.map((edit) => {
    if (!inChapter(edit)) return edit;
    if (edit.kind === 'create') return { ...edit, text: splitLines(edit.text).map(renew).join('') };
    if (edit.kind !== 'patch') return edit;
    return { ...edit, hunks: edit.hunks.map((hunk) => ({ ...hunk, added: hunk.added.map(renew) })) };
  });
}

export function idsIn(lines: readonly string[]): string[] {
  return lines.flatMap((line) => readLine(line).id ?? []);
}
