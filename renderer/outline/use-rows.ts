import { useMemo, useState } from 'react';
import { useWorkspace } from '../store.ts';
import { keyOf, type OutlineRow, outlineRows, type Slot } from './outline-rows.ts';

export type Draft = Slot & { row: OutlineRow };

interface Rows {
  all: OutlineRow[];
  /** Without the scenes of folded chapters, and with the draft. */
  shown: OutlineRow[];
  /** The one that holds the caret. */
  current: OutlineRow | undefined;
  /** The one that keys act on: the current one, until the writer moves off it. */
  active: OutlineRow | undefined;
  activate: (row: OutlineRow | string | undefined) => void;
  folded: ReadonlySet<string>;
  fold: (file: string, isFolded: boolean) => void;
}

export function useRows(draft: Draft | undefined): Rows {
  const chapters = useWorkspace((state) => state.project?.chapters);
  const outline = useWorkspace((state) => state.outline);
  const diagnostics = useWorkspace((state) => state.diagnostics);
  const file = useWorkspace((state) => state.file);
  const line = useWorkspace((state) => state.caret.line);
  const [folded, setFolded] = useState<ReadonlySet<string>>(new Set());
  // The line tells apart two scenes of one name.
  const [cursor, setCursor] = useState<{ key: string; line?: number }>();
  const all = useMemo(
    () => (chapters ?? []).flatMap((file) => outlineRows(file, outline[file], diagnostics[file])),
    [chapters, outline, diagnostics],
  );
  const shown = useMemo(() => {
    const rows = all.filter((row) => row.kind === 'chapter' || !folded.has(row.file));
    return draft ? rows.toSpliced(indexOf(draft, rows), 0, draft.row) : rows;
  }, [all, folded, draft]);
  const current = shown.findLast((row) => row.file === file && row.line <= line && !row.isDraft);
  const named = cursor ? shown.filter((row) => keyOf(row) === cursor.key) : [];
  return {
    all,
    shown,
    current,
    active: draft?.row ?? named.find((row) => row.line === cursor?.line) ?? named[0] ?? current ?? shown[0],
    activate: (row) => setCursor(typeof row === 'string' ? { key: row } : row && { key: keyOf(row), line: row.line }),
    folded,
    fold: (file, isFolded) =>
      setFolded((files) => new Set(isFolded ? [...files, file] : [...files].filter((other) => other !== file))),
  };
}

function indexOf({ row, file, before }: Draft, rows: readonly OutlineRow[]): number {
  if (before) return rows.findIndex((other) => keyOf(other) === keyOf(before));
  return row.kind === 'chapter' ? rows.length : rows.findLastIndex((other) => other.file === file) + 1;
}
