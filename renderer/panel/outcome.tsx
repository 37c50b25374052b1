import type { ReactNode } from 'react';
import type { ChannelEvent, Summary } from '../../shared/contract/channel.ts';
import { Diff } from './diff.tsx';
import './card.css';

const LISTS = { changed: 'Changed', checks: 'Checks', links: 'Links' } as const;

/** The agent's account next to the app's own, so that a false claim shows. */
export function Outcome({ events }: { events: ChannelEvent[] }): ReactNode {
  const summary = events.findLast((event) => 'summary' in event)?.summary;
  const changes = events.flatMap((event) => (event.type === 'tool' && event.changes) || []);
  const isWhole = events.some(({ type }) => type === 'command');
  if (!summary && changes.length === 0) return null;
  return (
    <div className="card">
      {summary && <Account summary={summary} />}
      <section aria-label="What changed">
        <h2>What changed, as Greenroom saw it</h2>
        {!isWhole && <p>Press “Show earlier” for the whole record.</p>}
        {changes.length > 0 ? <Diff files={changes} /> : isWhole && <p>Nothing was changed.</p>}
      </section>
    </div>
  );
}

function Account({ summary }: { summary: Summary }): ReactNode {
  const lists = (Object.keys(LISTS) as (keyof typeof LISTS)[]).filter((name) => summary[name]?.length);
  return (
    <section aria-label="Summary">
      <h2>
        The agent’s summary <span data-outcome={summary.status}>{summary.status}</span>
      </h2>
      <p dir="auto">{summary.outcome}</p>
      {lists.length > 0 && (
        <dl>
          {lists.map((name) => (
            <div key={name}>
              <dt>{LISTS[name]}</dt>
              {summary[name]?.map((item, index) => (
                <dd key={index}>{item}</dd>
              ))}
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
