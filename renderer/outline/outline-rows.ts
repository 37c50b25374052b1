import type { OutlineChapter } from '../../shared/contract/editor.ts';
import { stemOf } from '../../shared/project/paths.ts';
import type { Diagnostic } from '../../shared/story/answers.ts';

export interface OutlineRow {
  kind: 'chapter' | 'scene';
  name: string;
  file: string;
  line: number;
  /** Stands for one that is still being named. */
  isDraft?: boolean;
  /** The worst problem in it. */
  mark?: Diagnostic['severity'];
}

/** A chapter's row and those of its scenes. Until the story has been read there is only the first. */
export function outlineRows(
  file: string,
  chapter: OutlineChapter | undefined,
  diagnostics: readonly Diagnostic[] = [],
): OutlineRow[] {
  const heading: OutlineRow = { kind: 'chapter', name: chapter?.title ?? stemOf(file), file, line: 1 };
  const scenes = (chapter?.scenes ?? []).map(({ name, line }): OutlineRow => ({ kind: 'scene', name, file, line }));
  let at = -1;
  for (const { line, severity } of diagnostics.toSorted((a, b) => a.line - b.line)) {
    while ((scenes[at + 1]?.line ?? Infinity) <= line) at++;
    for (const row of [heading, scenes[at]]) if (row && row.mark !== 'error') row.mark = severity;
  }
  return [heading, ...scenes];
}

/** Stays the same while lines move. */
export function keyOf({ kind, file, name }: Pick<OutlineRow, 'kind' | 'file' | 'name'>): string {
  return kind === 'chapter' ? file : `${file}/${name}`;
}

/** A place in the order: in a chapter for a scene, and at the end unless it is `before` a row. */
export interface Slot {
  file: string;
  before?: OutlineRow;
}

/** Where a row of this kind lands when it is put just above or below `beside`. */
export function slotBeside(
  rows: readonly OutlineRow[],
  kind: OutlineRow['kind'],
  beside: OutlineRow,
  isBelow: boolean,
): Slot {
  const { file } = beside;
  const peers = rows.filter((row) => row.kind === kind && (kind === 'chapter' || row.file === file));
  if (kind === 'scene' && beside.kind === 'chapter') return { file, before: isBelow ? peers[0] : undefined };
  const at = peers.findIndex((row) => (kind === 'chapter' ? row.file === file : row === beside));
  return { file, before: peers[at + Number(isBelow)] };
}

/** One step up or down. A scene steps from the edge of its chapter into the next. */
export function slotAfterStep(rows: readonly OutlineRow[], row: OutlineRow, step: 1 | -1): Slot | undefined {
  const peers = row.kind === 'chapter' ? rows.filter(({ kind }) => kind === 'chapter') : rows;
  const at = peers.indexOf(row);
  const neighbour = peers[at + step];
  if (row.kind === 'scene' && neighbour?.kind === 'chapter' && step < 0) {
    const above = rows[at - 2];
    return above && { file: above.file };
  }
  return neighbour && slotBeside(rows, row.kind, neighbour, step > 0);
}
