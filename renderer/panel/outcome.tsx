import type { ReactNode } from 'react';
import type { ChannelEvent, Summary } from '../../shared/contract/channel.ts';
import { reveal, useWorkspace } from '../store.ts';
import { ChangeRecord } from './change-record.tsx';
import { linkTarget } from './link-target.ts';
import { RunAccount } from './run-record.tsx';
import { useRecord } from './use-record.ts';
import './card.css';

const LISTS = { changed: 'Changed', checks: 'Checks', links: 'Links' } as const;

/** The agent's account next to the app's own, so that a false claim shows. */
export function Outcome({ events, commandId }: { events: ChannelEvent[]; commandId: string }): ReactNode {
  const summary = events.findLast((event) => 'summary' in event)?.summary;
  const { changes, refresh, ref } = useRecord(commandId, Boolean(summary));
  if (!summary && !changes?.length) return null;
  return (
    <div className="panel-card" ref={ref}>
      {summary && <Account summary={summary} />}
      <section aria-label="What changed">
        <h2>What changed, as Greenroom saw it</h2>
        {changes?.length ? (
          <ChangeRecord commandId={commandId} changes={changes} refresh={refresh} />
        ) : (
          changes && <p>Nothing was changed.</p>
        )}
      </section>
      {summary?.run && <RunAccount run={summary.run} />}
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
                <dd key={index}>{name === 'links' ? <StoryLink text={item} /> : item}</dd>
              ))}
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}

/** A link, not a button, since its name is the agent's and must not pass for one of the app's controls. */
function StoryLink({ text }: { text: string }): ReactNode {
  const place = linkTarget(text, Object.values(useWorkspace(({ outline }) => outline)));
  if (!place) return text;
  return (
    <a
      href="#script"
      onClick={(event) => {
        event.preventDefault();
        reveal(place.file, place.line);
      }}
    >
      {text}
    </a>
  );
}
