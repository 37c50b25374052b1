import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Overlap, Sitting, SittingDiff } from '../../shared/contract/history.ts';
import { ask } from '../bridge.ts';
import { notify, report } from '../notices.ts';
import { todayRows } from '../panel/change-rows.tsx';
import { headingRow, type Row, Rows, rowsOfFile } from '../panel/diff.tsx';
import { typingLanded } from '../store.ts';
import { Button, Dialog } from '../ui/index.ts';
import { authorOf, DAY, labelOf, TIME } from './describe.ts';

/** What one entry of the history changed, and the ways back. */
export function SittingDialog({ sitting, onClose }: { sitting: Sitting; onClose: () => void }): ReactNode {
  const { first, last, at, command } = sitting;
  const [diff, setDiff] = useState<SittingDiff>();
  const [overlaps, setOverlaps] = useState<Overlap[]>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => void ask('sittingDiff', { first, last }).then(setDiff, report), [first, last]);
  const act = (action: () => Promise<void>) => () =>
    void typingLanded()
      .then(action)
      .catch((error: Error) => setProblem(error.message));

  async function takeBack(): Promise<void> {
    const found = await ask('takeBack', { first, last, aroundOverlaps: Boolean(overlaps) });
    if (found.length > 0) return setOverlaps(found);
    finish('Taken back.');
  }

  async function restore(id?: number): Promise<void> {
    const lost = await ask('restore', { version: last, id });
    if (lost.length > 0) report(`Greenroom has no copy of ${lost.join(', ')} to bring back.`);
    finish('Restored.');
  }

  function finish(outcome: string): void {
    notify({ tone: 'info', text: `${outcome} Undo puts things as they just were.` });
    onClose();
  }

  const files = useMemo(() => diff?.files.map((file) => ({ id: file.id, rows: rowsOfFile(file) })) ?? [], [diff]);
  const rows: Row[] =
    overlaps?.flatMap(({ file, today }) => [headingRow({ file, action: 'edit' }), ...todayRows(today)]) ??
    files.flatMap(({ id, rows: [heading, ...lines] }) => [
      () => (
        <div className="history-file">
          {heading!()}
          <Button variant="quiet" onPress={act(() => restore(id))}>
            Restore file to here
          </Button>
        </div>
      ),
      ...lines,
    ]);
  return (
    <Dialog
      wide
      title={labelOf(sitting)}
      onClose={onClose}
      actions={
        <>
          <Button onPress={onClose}>Close</Button>
          {!overlaps && <Button onPress={act(() => restore())}>Restore project to here</Button>}
          {first > 1 && (
            <Button variant="primary" onPress={act(takeBack)}>
              {overlaps ? 'Take back the rest' : 'Take back this change'}
            </Button>
          )}
        </>
      }
    >
      <p>
        <bdi>{authorOf(sitting)}</bdi>, {DAY.format(at)} at {TIME.format(at)}
        {command && (
          <>
            , for <q dir="auto">{command}</q>
          </>
        )}
      </p>
      {overlaps && <p role="alert">These have been changed since, and will stay as they are today.</p>}
      <div className="history-diff">
        <Rows rows={rows} />
      </div>
      {diff?.isWhole === false && <p>Only the first part of this large change is shown.</p>}
      {problem && <p role="alert">{problem}</p>}
    </Dialog>
  );
}
