import { type ReactNode, useEffect, useState } from 'react';
import type { Directions } from '../../shared/contract/health.ts';
import type { Place } from '../../shared/contract/window.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { typingLanded } from '../store.ts';
import { Button, Dialog, TextField } from '../ui/index.ts';
import { Replays, WayTold } from './way.tsx';

export const HOW_TO_GET_HERE = 'How does a reader get here?';

export function WayDialog({ place, onClose }: { place: Place; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const [question, setQuestion] = useState({ ...place, condition: '' });
  const [answer, setAnswer] = useState<Partial<Directions> & { refusal?: string }>();

  useEffect(() => {
    let isWanted = true;
    typingLanded()
      .then(() => (isWanted ? ask('findWay', question) : undefined))
      .then(
        (directions) => isWanted && setAnswer(directions),
        (error: Error) => isWanted && setAnswer({ refusal: error.message }),
      );
    return () => {
      isWanted = false;
      ask('cancelFindWay').catch(report);
    };
  }, [question]);

  return (
    <Dialog
      title={HOW_TO_GET_HERE}
      onClose={onClose}
      wide
      actions={
        <>
          {answer?.way && <Replays way={answer.way} version={answer.version!} onAction={onClose} />}
          <Button onPress={onClose}>Close</Button>
        </>
      }
    >
      <p className="health-aside">
        Line {place.line} of <bdi>{place.file}</bdi>
      </p>
      <form
        className="health-question"
        onSubmit={(event) => {
          event.preventDefault();
          setAnswer(undefined);
          setQuestion({ ...place, condition: typed });
        }}
      >
        <TextField
          label="With a condition"
          placeholder="trust > 3"
          maxLength={1000}
          value={typed}
          onChange={setTyped}
          autoFocus
        />
        <Button type="submit">Find a route</Button>
      </form>
      <div className="health-answer" aria-live="polite">
        {answer?.way ? (
          <WayTold way={answer.way} />
        ) : (
          <p>
            {answer
              ? (answer.refusal ??
                'No route was found, though there may be one. Story health tells what no reader can reach.')
              : 'Looking for a route…'}
          </p>
        )}
      </div>
    </Dialog>
  );
}
