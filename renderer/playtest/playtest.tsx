import { Dices, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import type { PlaytestAnswer } from '../../shared/contract/playtest.ts';
import { counted } from '../../shared/counted.ts';
import { share, WORDS_A_MINUTE } from '../../shared/playtest/report.ts';
import { ask, on } from '../bridge.ts';
import { attempt } from '../commands.ts';
import { report as tell } from '../notices.ts';
import { replayOnStage } from '../stage/replay.ts';
import { typingLanded, useWorkspace } from '../store.ts';
import { Button, IconButton, Select } from '../ui/index.ts';
import { EndingsChart } from './endings-chart.tsx';
import { PlaceLink } from './place-link.tsx';
import './playtest.css';

const SIZES = [100, 1000, 10_000, 100_000].map((runs) => ({ value: String(runs), label: counted(runs, 'reader') }));
const FIRST_RARE = 8;

interface Session {
  runs: number;
  /** Absent while none is under way. */
  progress?: number;
  report?: PlaytestAnswer;
  root?: string;
}

// It outlives the view, since following a link leaves it.
const useSession = create<Session>(() => ({ runs: 1000 }));

async function run(root: string | undefined): Promise<void> {
  useSession.setState({ progress: 0 });
  await typingLanded();
  const stop = on('playtestProgress', ({ done, total }) => useSession.setState({ progress: done / total }));
  const report = await ask('playtest', { runs: useSession.getState().runs, seed: 0 }).catch(tell);
  stop();
  useSession.setState({ progress: undefined, ...(report && { report, root }) });
}

export function Playtest(): ReactNode {
  const { runs, progress, report, root } = useSession();
  const openRoot = useWorkspace(({ project }) => project?.root);
  const isRunning = progress !== undefined;
  return (
    <section className="playtest" aria-label="Playtest">
      <header>
        <h2>Playtest</h2>
        {isRunning && <progress aria-label="Playtest progress" value={progress} />}
        <Select
          label="Size of the playtest"
          isLabelHidden
          options={SIZES}
          value={String(runs)}
          onChange={(size) => useSession.setState({ runs: Number(size) })}
        />
        <Button icon={Dices} onPress={() => void (isRunning ? ask('cancelPlaytest').catch(tell) : run(openRoot))}>
          {isRunning ? 'Stop playtest' : 'Run playtest'}
        </Button>
      </header>
      {report && root === openRoot ? (
        <Findings report={report} />
      ) : (
        <p className="playtest-note">
          Send readers who choose at random, to see how often each ending is reached, how long it takes, and which lines
          few will see.
        </p>
      )}
    </section>
  );
}

function Findings({ report }: { report: PlaytestAnswer }): ReactNode {
  const { runs, coverage, troubles, rare, rareTotal } = report;
  const isStale = useWorkspace(({ version }) => version > report.version);
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? rare : rare.slice(0, FIRST_RARE);
  return (
    <>
      <p className="playtest-note" role="status">
        {counted(runs, 'reader')} saw {coverage.seen.toLocaleString('en')} of {counted(coverage.total, 'line')}. Times
        are at {WORDS_A_MINUTE} words a minute: press one for its route.
        {isStale && ' The project has changed since.'}
      </p>
      <EndingsChart report={report} />
      {troubles.length > 0 && (
        <>
          <h3>Readers who did not finish</h3>
          <ul className="playtest-rows">
            {troubles.map(({ code, message, file, line, readers, route }) => (
              <li key={`${code} ${file} ${line}`}>
                <span className="playtest-count playtest-failed">{share(readers, runs)}</span>
                <span className="playtest-text">{message}</span>
                <PlaceLink file={file} line={line} />
                <IconButton
                  icon={Play}
                  label="Play the way there"
                  isDisabled={isStale}
                  onPress={() => attempt(() => replayOnStage(route, report.version))}
                />
              </li>
            ))}
          </ul>
        </>
      )}
      {rare.length > 0 && (
        <>
          <h3>Rarely seen lines</h3>
          <ul className="playtest-rows">
            {shown.map(({ text, lines, readers, file, line }) => (
              <li key={`${file} ${line}`}>
                <span className="playtest-count">{share(readers, runs)}</span>
                <span className="playtest-text" dir="auto">
                  {text} {lines > 1 && <span className="playtest-note">and {counted(lines - 1, 'more line')}</span>}
                </span>
                <PlaceLink file={file} line={line} />
              </li>
            ))}
          </ul>
          {shown.length < rare.length ? (
            <Button variant="quiet" onPress={() => setShowsAll(true)}>
              Show {rare.length - shown.length} more
            </Button>
          ) : (
            rare.length < rareTotal && (
              <p className="playtest-note">These are the rarest of {counted(rareTotal, 'passage')}.</p>
            )
          )}
        </>
      )}
    </>
  );
}
