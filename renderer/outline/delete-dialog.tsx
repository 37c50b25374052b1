import type { ReactNode } from 'react';
import type { Loss } from '../../shared/contract/structure.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Dialog } from '../ui/index.ts';
import type { OutlineRow } from './outline-rows.ts';
import { UseList } from './where-used.tsx';

const LISTED_NAMES = 8;

export function partOf(row: OutlineRow): { file: string; scene?: OutlineRow } {
  return { file: row.file, scene: row.kind === 'scene' ? row : undefined };
}

export function DeleteDialog({ row, loss, onClose }: { row: OutlineRow; loss: Loss; onClose: () => void }): ReactNode {
  const { total, kept, start } = loss;
  function confirm(): void {
    onClose();
    ask('deletePart', partOf(row)).catch(report);
  }
  return (
    <Dialog
      title={`Delete the ${row.kind} “${row.name}”?`}
      onClose={onClose}
      confirm={{ label: 'Delete', run: confirm, isDangerous: true }}
    >
      <p>
        {total === 0 && 'Nothing else in the story points here.'}
        {total === 1 && 'One line points here, and will need a new place to go:'}
        {total > 1 && `${total.toLocaleString()} lines point here, and will need a new place to go:`}
      </p>
      {total > 0 && <UseList uses={loss} onOpen={onClose} />}
      {start && (
        <p>
          The story will start at <bdi>{start}</bdi> instead.
        </p>
      )}
      {kept.length > 0 && (
        <p>
          Its characters and variables stay in the story: <bdi>{kept.slice(0, LISTED_NAMES).join(', ')}</bdi>
          {kept.length > LISTED_NAMES && ` and ${kept.length - LISTED_NAMES} more`}.
        </p>
      )}
      <p className="where-used-note">Undo brings it back.</p>
    </Dialog>
  );
}
