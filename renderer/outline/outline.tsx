import { type ComponentProps, type ReactNode, useMemo } from 'react';
import { reveal, useWorkspace } from '../store.ts';
import { LongList } from '../ui/long-list.tsx';
import { type OutlineRow, outlineRows } from './outline-rows.ts';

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
  return <LongList label="Chapters and scenes" role="tree" rows={rows} current={current} describe={describeRow} />;
}

function describeRow({ kind, name, file, line, mark }: OutlineRow): ComponentProps<'button'> {
  return {
    className: `outline-${kind}`,
    'aria-level': kind === 'chapter' ? 1 : 2,
    title: mark && `Has ${mark}s`,
    onClick: () => reveal(file, line),
    children: (
      <>
        <span className="truncated" dir="auto">
          {name}
        </span>
        {mark && <span className={`outline-mark ${mark}`} />}
      </>
    ),
  };
}
