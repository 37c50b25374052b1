import type { ReactNode } from 'react';
import type { Location } from '../../shared/story/answers.ts';
import { reveal } from '../store.ts';
import { LongList } from '../ui/long-list.tsx';
import './graph.css';

interface Row extends Location {
  rank: number;
  name: string;
  detail: string;
}

/** Numbered rows. Each opens its line. */
export function RankedList({ label, rows }: { label: string; rows: Row[] }): ReactNode {
  return (
    <div className="graph-list">
      <LongList
        label={label}
        role="listbox"
        rows={rows}
        describe={(row) => ({
          title: `${row.name} ${row.detail}`,
          onClick: () => reveal(row.file, row.line),
          children: (
            <>
              <span className="graph-rank">{row.rank}</span> <bdi className="graph-name truncated">{row.name}</bdi>{' '}
              <span className="graph-detail truncated">{row.detail}</span>
            </>
          ),
        })}
      />
    </div>
  );
}
