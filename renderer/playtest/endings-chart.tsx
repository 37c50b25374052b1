import { type ReactNode, useState } from 'react';
import type { PlaytestAnswer } from '../../shared/contract/playtest.ts';
import { LENGTHS, type Reading, readingTime, share } from '../../shared/playtest/report.ts';
import { counted } from '../../shared/counted.ts';
import { Replays } from '../health/way.tsx';
import { Button } from '../ui/index.ts';

/** A table first and a chart second, so that it can be read out. */
export function EndingsChart({ report }: { report: PlaytestAnswer }): ReactNode {
  const [chosen, setChosen] = useState<{ name: string; length: (typeof LENGTHS)[number] }>();
  const ending = report.byEnding.find(({ name }) => name === chosen?.name);
  const reading = chosen && ending?.readings?.[chosen.length];
  return (
    <>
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
                      aria-label={`${readingTime(readings[length].words)}: the ${length} route to ${title ?? name}`}
                      aria-pressed={readings[length] === reading}
                      onPress={() => setChosen({ name, length })}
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
      {reading && (
        <ChosenRoute
          title={`The ${chosen.length} route to ${ending!.title ?? chosen.name}`}
          version={report.version}
          {...reading}
        />
      )}
    </>
  );
}

function ChosenRoute({ title, words, route, version }: Reading & { title: string; version: number }): ReactNode {
  return (
    <div className="playtest-route">
      <p className="playtest-note" aria-live="polite">
        {title} has {counted(words, 'word')} and {counted(route.choices.length, 'choice')}.
      </p>
      <Replays way={{ route, options: [] }} version={version} />
    </div>
  );
}
