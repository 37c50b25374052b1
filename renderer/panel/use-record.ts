import { useCallback, useEffect, useRef, useState } from 'react';
import type { RecordedChange } from '../../shared/contract/review.ts';
import { ask, on } from '../bridge.ts';
import { report } from '../notices.ts';

/** The record is read again once the story has rested this long, so never between keystrokes. */
const REST_MS = 500;

/** What a command changed and how each change stands, with the way to read it again at once. */
export function useRecord(commandId: string, hasEnded: boolean): [RecordedChange[] | undefined, () => Promise<void>] {
  const [changes, setChanges] = useState<RecordedChange[]>();
  const seen = useRef<string>(undefined);
  const files = useRef(new Set<string>());
  const refresh = useCallback(async () => {
    const record = await ask('commandRecord', { commandId, seen: seen.current });
    if (!record) return;
    seen.current = record.stamp;
    files.current = new Set(record.changes.map(({ file }) => file));
    setChanges(record.changes);
  }, [commandId]);

  useEffect(() => {
    const read = () => void refresh().catch(report);
    let timer = setTimeout(read);
    const readAfterRest = () => {
      clearTimeout(timer);
      timer = setTimeout(read, REST_MS);
    };
    const stops = [on('commit', readAfterRest), on('typed', ({ file }) => files.current.has(file) && readAfterRest())];
    return () => {
      for (const stop of stops) stop();
      clearTimeout(timer);
    };
  }, [refresh, hasEnded]);
  return [changes, refresh];
}
