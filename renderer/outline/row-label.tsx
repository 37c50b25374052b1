import { ChevronRight, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OutlineRow } from './outline-rows.ts';

export function RowLabel({
  row,
  isStart,
  onFold,
}: {
  row: OutlineRow;
  isStart: boolean;
  onFold: () => void;
}): ReactNode {
  return (
    <>
      {row.kind === 'chapter' && (
        <ChevronRight
          className="outline-fold"
          onClick={(event) => {
            event.stopPropagation();
            onFold();
          }}
        />
      )}
      <span className="truncated" dir="auto">
        {row.name}
      </span>
      {isStart && <Flag className="outline-start" />}
      {row.mark && <span className={`outline-mark ${row.mark}`} />}
    </>
  );
}
