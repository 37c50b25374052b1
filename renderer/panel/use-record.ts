import { useCallback, useEffect, useRef, useState } from 'react';
import type { RecordedChange } from '../../shared/contract/review.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { useWorkspace } from '../store.ts';

/** The record is read again once the story has rested this long, so never between keystrokes. */
const REST_MS = 500;

/** What a command changed and how each change stands, with the way to read it again at once. */
export function useRecord(commandId: string, hasEnded: boolean): [RecordedChange[] | undefined, () => Promise<void>] {
  const [changes, setChanges] = useState<RecordedChange[]>();
  const seen = useRef<string>(undefined);
  const refresh = useCallback(async () => {
    const record = await ask('commandRecord', { commandId, seen: seen.current });
    if (!record) return;
    seen.current = record.stamp;
    setChanges(record.changes);
  }, [commandId]);

  useEffect(() => {
    const read = () => void refresh().catch(report);
    let timer = setTimeout(read);
    const stop = useWorkspace.subscribe(({ version }, earlier) => {
      if (version === earlier.version) return;
      clearTimeout(timer);
      timer = setTimeout(read, REST_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [refresh, hasEnded]);
  return [changes, refresh];
}
