import { type ReactNode, useId, useState } from 'react';
import type { Health, Way } from '../../shared/contract/health.ts';
import { isFault, QUESTIONS } from '../../shared/prover/verdict.ts';
import type { Location } from '../../shared/story/answers.ts';
import { PlaceLink } from '../playtest/place-link.tsx';
import { reveal } from '../store.ts';
import { Button } from '../ui/index.ts';
import { Replays, WayTold } from './way.tsx';

const A_PAGE = 20;

interface Entry extends Location {
  message: string;
  way?: Way;
  shutBy?: Location & { text?: string };
}

export function Findings({ findings, endings, undecided, version }: Health & { version: number }): ReactNode {
  const groups: Record<string, Entry[]> = {
    'Where a reader gets stuck': findings.filter(isFault),
    'What no reader reaches': findings.filter((finding) => !isFault(finding)),
    'Still undecided': undecided.map((open) => ({ ...open, message: QUESTIONS[open.question] })),
    'Endings a reader can reach': endings.map((ending) => ({
      ...ending,
      message: ending.title ?? ending.name ?? 'An ending without a name',
    })),
  };
  return Object.entries(groups).map(
    ([title, entries]) => entries.length > 0 && <Group key={title} title={title} entries={entries} version={version} />,
  );
}

function Group({ title, entries, version }: { title: string; entries: Entry[]; version: number }): ReactNode {
  const [shown, setShown] = useState(A_PAGE);
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <h2>
        <span id={id}>{title}</span> <span className="health-aside">{entries.length}</span>
      </h2>
      <ul className="health-entries">
        {entries.slice(0, shown).map(({ message, way, shutBy, ...place }, at) => (
          <li key={at}>
            <header>
              <p dir="auto">{message}</p>
              <PlaceLink {...place} />
            </header>
            {shutBy && (
              <p className="health-aside">
                Shut by <Condition {...shutBy} />
              </p>
            )}
            {way && <WayTold way={way} />}
            {way && (
              <footer>
                <Replays way={way} version={version} />
              </footer>
            )}
          </li>
        ))}
      </ul>
      {shown < entries.length && <Button onPress={() => setShown(shown + 5 * A_PAGE)}>Show more</Button>}
    </section>
  );
}

function Condition({ file, line, text }: Location & { text?: string }): ReactNode {
  return (
    <button type="button" className="health-condition" onClick={() => reveal(file, line)}>
      {text}
    </button>
  );
}
