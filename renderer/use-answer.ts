import { useEffect, useState } from 'react';
import { on } from './bridge.ts';
import { report } from './notices.ts';

const TYPING_PAUSE_MS = 400;

/**
 * The answer to a question about the project, asked again after each commit and each pause in typing. The last answer
 * stays until the next one comes. `question` must keep its identity for as long as it asks the same.
 */
export function useAnswer<Answer>(question: () => Promise<Answer>): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let [isWanted, isAsking, isStale] = [true, false, false];
    let pause: number | undefined;
    async function refresh(): Promise<void> {
      isStale = true;
      if (isAsking) return;
      isAsking = true;
      while (isStale && isWanted) {
        isStale = false;
        await question().then(
          (fresh) => isWanted && setAnswer(() => fresh),
          (error: unknown) => isWanted && report(error),
        );
      }
      isAsking = false;
    }
    const stops = [
      on('commit', () => void refresh()),
      on('typed', () => {
        clearTimeout(pause);
        pause = window.setTimeout(() => void refresh(), TYPING_PAUSE_MS);
      }),
    ];
    void refresh();
    return () => {
      isWanted = false;
      for (const stop of stops) stop();
    };
  }, [question]);
  return answer;
}
