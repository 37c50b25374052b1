import { Bug, ListChecks, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Way } from '../../shared/contract/health.ts';
import { counted } from '../../shared/counted.ts';
import { attempt } from '../commands.ts';
import { debugAlong } from '../debug/debugger.ts';
import { saveAsTest } from '../playtest/save-as-test.ts';
import { replayOnStage } from '../stage/replay.ts';
import { Button } from '../ui/index.ts';
import { useIsOutdated } from './outdated.ts';
import './health.css';

const FIRST_OPTIONS = 12;
const MAX_DRAWS = 12;

/** A route in a reader's terms. */
export function WayTold({ way: { route, options, persistent } }: { way: Way }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? options : options.slice(0, FIRST_OPTIONS);
  const { answers, draws, earlier = [] } = route;
  const left = Object.entries(persistent ?? {}).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
  const needs = [
    left.length > 0 && `After ${counted(earlier.length, 'earlier playthrough')}, with ${left.join(', ')}.`,
    answers.length > 0 &&
      `The reader types ${answers.map((answer) => (answer ? `“${answer}”` : 'nothing')).join(', then ')}.`,
    draws.length > 0 && `Chance gives ${draws.slice(0, MAX_DRAWS).join(', ')}${draws.length > MAX_DRAWS ? '…' : '.'}`,
  ].filter(Boolean);
  return (
    <>
      {options.length === 0 ? (
        <p className="health-aside">There is nothing to choose on the way.</p>
      ) : (
        <ol className="health-options" aria-label="Options picked">
          {shown.map((option, at) => (
            <li key={at}>
              <bdi>{option}</bdi>
            </li>
          ))}
        </ol>
      )}
      {shown.length < options.length && (
        <Button variant="quiet" onPress={() => setShowsAll(true)}>
          Show all {counted(options.length, 'choice')}
        </Button>
      )}
      {needs.length > 0 && <p className="health-aside">{needs.join(' ')}</p>}
    </>
  );
}

/** A route holds only for the `version` of the story that it was found in. */
export function Replays({ way, version, onAction }: { way: Way; version: number; onAction?: () => void }): ReactNode {
  const isOutdated = useIsOutdated(version);
  const { route, persistent } = way;
  const { choices, answers, draws } = route;
  const act = (how: () => unknown) => () => {
    onAction?.();
    attempt(how);
  };
  return (
    <>
      <Button variant="quiet" icon={Play} isDisabled={isOutdated} onPress={act(() => replayOnStage(route))}>
        Replay on stage
      </Button>
      <Button
        variant="quiet"
        icon={Bug}
        isDisabled={isOutdated}
        onPress={act(() => debugAlong({ choices, answers, draws, persistent }))}
      >
        Replay in debugger
      </Button>
      <Button variant="quiet" icon={ListChecks} isDisabled={isOutdated} onPress={act(() => saveAsTest(route))}>
        Save as test
      </Button>
    </>
  );
}
