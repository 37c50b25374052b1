import type { ReactNode } from 'react';
import type { PlaytestAnswer } from '../../shared/contract/playtest.ts';
import { LENGTHS, readingTime, share } from '../../shared/playtest/report.ts';
import type { Route } from '../../shared/prover/route.ts';
import { Button } from '../ui/index.ts';

/** A table first and a chart second, so that it can be read out. */
export function EndingsChart({
  report,
  onReplay,
}: {
  report: PlaytestAnswer;
  onReplay: (route: Route) => void;
}): ReactNode {
  return (
    <table className="playtest-chart" aria-label="Endings reached">
      <thead>
        <tr>
          <th scope="col">Ending</th>
          <th scope="col">Readers</th>
          {LENGTHS.map((length) => (
            <th scope="col" key={length}>
              {length}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {report.byEnding.map(({ name, title, readers, readings }) => (
          <tr key={name}>
            <th scope="row" dir="auto">
              {title ?? name}
            </th>
            <td>
              <div className="playtest-share" title={`${readers} of ${report.runs}`}>
                <span className="playtest-bar">
                  {readers > 0 && <span style={{ width: `${(100 * readers) / report.runs}%` }} />}
                </span>
                {share(readers, report.runs)}
              </div>
            </td>
            {readings ? (
              LENGTHS.map((length) => (
                <td key={length}>
                  <Button
                    variant="quiet"
                    aria-label={`${readingTime(readings[length].words)}: play the ${length} route to ${title ?? name}`}
                    onPress={() => onReplay(readings[length].route)}
                  >
                    {readingTime(readings[length].words)}
                  </Button>
                </td>
              ))
            ) : (
              <td colSpan={LENGTHS.length} className="playtest-note">
                Nobody got here
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
