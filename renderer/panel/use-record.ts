import { type RefCallback, useCallback, useEffect, useRef, useState } from 'react';
import type { RecordedChange } from '../../shared/contract/review.ts';
import { ask, on } from '../bridge.ts';
import { report } from '../notices.ts';

/** The record is read again once the story has rested this long, so never between keystrokes. */
const REST_MS = 500;

/** A few turns either way, so that a record is current by the time it has scrolled into sight. */
const NEAR = '1500px 0px';

interface CommandRecord {
  changes: RecordedChange[] | undefined;
  /** Reads it again at once. */
  refresh: () => Promise<void>;
  /** For the element that shows it. One that is far out of sight is not kept current, or typing would pay for them all. */
  ref: RefCallback<HTMLElement>;
}

/** What a command changed and how each change stands. */
export function useRecord(commandId: string, hasEnded: boolean): CommandRecord {
  const [isFar, setFar] = useState(false);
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
    if (isFar && seen.current) return undefined;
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
  }, [refresh, hasEnded, isFar]);

  const ref = useCallback((card: HTMLElement) => {
    const around = { root: card.closest('[role=log]'), rootMargin: NEAR };
    const observer = new IntersectionObserver((entries) => setFar(!entries.at(-1)!.isIntersecting), around);
    observer.observe(card);
    return () => {
      observer.disconnect();
      setFar(false);
    };
  }, []);
  return { changes, refresh, ref };
}
