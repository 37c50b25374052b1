import { type ReactNode, useMemo } from 'react';
import { reveal, useWorkspace } from '../store.ts';
import { LongList } from '../ui/long-list.tsx';
import { outlineRows } from './outline-rows.ts';

export function Outline(): ReactNode {
  const chapters = useWorkspace((state) => state.project?.chapters);
  const outline = useWorkspace((state) => state.outline);
  const diagnostics = useWorkspace((state) => state.diagnostics);
  const file = useWorkspace((state) => state.file);
  const line = useWorkspace((state) => state.caret.line);
  const rows = useMemo(
    () => (chapters ?? []).flatMap((file) => outlineRows(file, outline[file], diagnostics[file])),
    [chapters, outline, diagnostics],
  );
  const current = rows.findLastIndex((row) => row.file === file && row.line <= line);
  return (
    <LongList label="Chapters and scenes" rows={rows} current={current}>
      {(row, index) => (
        <button
          className={`row outline-${row.kind}`}
          aria-current={index === current}
          title={row.mark && (row.mark === 'error' ? 'Has errors' : 'Has warnings')}
          onClick={() => reveal(row.file, row.line)}
        >
          <span className="truncated" dir="auto">
            {row.name}
          </span>
          {row.mark && <span className={`outline-mark ${row.mark}`} />}
        </button>
      )}
    </LongList>
  );
}
