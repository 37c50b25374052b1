import { Bug } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DebugRun, Pause } from '../../shared/contract/debug.ts';
import { ask } from '../bridge.ts';
import { attempt } from '../commands.ts';
import { typingLanded } from '../store.ts';
import { Button } from '../ui/index.ts';
import { BreakpointList } from './breakpoint-list.tsx';
import { Controls } from './controls.tsx';
import { debugAlong, showFrame, useDebugger } from './debugger.ts';
import { Question } from './question.tsx';
import { VariablesPane } from './variables-pane.tsx';
import './debug.css';

const REASONS: Record<Pause['reason'], string> = {
  entry: 'Paused before the first line.',
  step: 'Paused before the marked line.',
  pause: 'Paused before the marked line.',
  breakpoint: 'Paused at a breakpoint.',
  'data breakpoint': 'A variable has changed.',
  exception: 'The story cannot go on.',
  choice: 'Waiting for you to choose.',
  ask: 'Waiting for your answer.',
  end: 'The story ends here.',
};

export function Debug(): ReactNode {
  const run = useDebugger((state) => state.run);
  return (
    <div className="debug">
      {run ? (
        <Run run={run} />
      ) : (
        <div className="debug-welcome">
          <p>Play the story a line at a time, and see what was true at each moment.</p>
          <Button variant="primary" icon={Bug} onPress={() => attempt(debugAlong)}>
            Begin debugging
          </Button>
        </div>
      )}
      <BreakpointList />
    </div>
  );
}

function Run({ run: { pause, outdated, warnings } }: { run: DebugRun }): ReactNode {
  // The last pause stays in place while the story runs, so that a step moves neither the pane nor the keyboard.
  const shown = useDebugger((state) => state.lastPause);
  const replay = () => attempt(() => typingLanded().then(() => ask('replayDebugging')));
  return (
    <>
      <Controls isPaused={pause !== undefined} isOutdated={outdated} />
      <p role="status" className="debug-status">
        {outdated
          ? 'The story has been edited. These values are from before the edit.'
          : pause
            ? (pause.text ?? REASONS[pause.reason])
            : 'Playing…'}
      </p>
      {outdated && <Button onPress={replay}>Replay with the edits</Button>}
      {warnings.map((warning) => (
        <p key={warning} className="debug-warning">
          {warning}
        </p>
      ))}
      {pause && !outdated && <Question beat={pause.moment.beat} />}
      {shown && (
        <>
          <VariablesPane pause={shown} />
          <CallStack frames={shown.frames} />
        </>
      )}
    </>
  );
}

function CallStack({ frames }: Pick<Pause, 'frames'>): ReactNode {
  const current = useDebugger((state) => state.frame);
  return (
    <section aria-label="Call stack">
      <h2>Call stack</h2>
      {frames.map(({ scene, line }, at) => (
        <button
          key={at}
          type="button"
          className="debug-place"
          aria-current={at === current}
          onClick={() => showFrame(at)}
        >
          <span className="truncated">
            {at > 0 && 'called from '}
            <bdi>{scene}</bdi>
          </span>
          <small>line {line}</small>
        </button>
      ))}
    </section>
  );
}
