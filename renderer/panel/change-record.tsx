import { Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import type { RecordedChange } from '../../shared/contract/review.ts';
import { ask } from '../bridge.ts';
import { refreshAgentLines } from '../editor/agent-lines.ts';
import { report } from '../notices.ts';
import { typingLanded } from '../store.ts';
import { counted } from '../../shared/counted.ts';
import { Button } from '../ui/index.ts';
import { changeRows } from './change-rows.tsx';
import { Rows } from './diff.tsx';

interface Props {
  commandId: string;
  changes: RecordedChange[];
  refresh: () => Promise<void>;
}

/** A command's changes, each with its own controls, above the button that takes them all back. */
export function ChangeRecord({ commandId, changes, refresh }: Props): ReactNode {
  const [chosen, setChosen] = useState<ReadonlySet<string>>();
  const act = useCallback(
    (action: () => Promise<unknown>) =>
      void typingLanded().then(action).then(refresh).then(refreshAgentLines).catch(report),
    [refresh],
  );
  const rows = useMemo(
    () =>
      changeRows(chosen ? changes.filter(({ state }) => state === 'overlap') : changes, {
        commandId,
        chosen,
        choose: (key) => {
          const next = new Set(chosen);
          if (!next.delete(key)) next.add(key);
          setChosen(next);
        },
        judge: (key, verdict) => act(() => ask('reviewChange', { commandId, key, verdict })),
      }),
    [act, changes, chosen, commandId],
  );
  const undo = () =>
    act(async () =>
      setChosen((await ask('undoCommand', { commandId, overlaps: chosen && [...chosen] })) ? undefined : new Set()),
    );

  const reverted = changes.filter(({ state }) => state === 'reverted').length;
  const isUndone = reverted > 0 && !changes.some(({ state }) => state === 'applied' || state === 'kept');
  return (
    <>
      {chosen && <p role="alert">These have been changed since. Each stays as it is today unless you tick it.</p>}
      <Rows rows={rows} />
      {chosen ? (
        <footer>
          <span />
          <Button onPress={() => setChosen(undefined)}>Go back</Button>
          <Button variant="primary" onPress={undo}>
            {chosen.size > 0 ? `Undo ${chosen.size} and the rest` : 'Undo the rest'}
          </Button>
        </footer>
      ) : (
        <footer>
          <span>
            {counted(changes.length, 'change')}
            {reverted > 0 && `, ${reverted.toLocaleString('en')} reverted`}
          </span>
          <Button
            icon={isUndone ? Redo2 : Undo2}
            isDisabled={changes.every(({ state }) => state === 'gone')}
            onPress={isUndone ? () => act(() => ask('redoCommand', { commandId })) : undo}
          >
            {isUndone ? 'Redo this command' : 'Undo this command'}
          </Button>
        </footer>
      )}
    </>
  );
}
