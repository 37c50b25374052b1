import { type ReactNode, useState } from 'react';
import type { FileDiff } from '../../shared/contract/channel.ts';
import { Button } from '../ui/index.ts';
import './diff.css';

/** A diff may hold a whole novel, so it is laid out this many rows at a time. */
const PAGE = 200;

const ACTIONS: Record<FileDiff['action'], string> = {
  create: 'new',
  edit: '',
  rename: 'renamed',
  delete: 'removed',
};

export function Diff({ files }: { files: FileDiff[] }): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const rows: ReactNode[] = [];
  for (const row of rowsOf(files)) if (rows.push(row) === limit) break;
  const total = files
    .flatMap(({ hunks }) => hunks)
    .reduce((sum, h) => sum + h.removed.length + h.added.length, files.length);
  return (
    <div className="diff" tabIndex={0}>
      {rows}
      {total > limit && (
        <Button variant="quiet" onPress={() => setLimit(limit + PAGE)}>
          Show more ({(total - limit).toLocaleString('en')} lines left)
        </Button>
      )}
    </div>
  );
}

function* rowsOf(files: FileDiff[]): Generator<ReactNode> {
  let key = 0;
  for (const { file, from, action, hunks } of files) {
    yield (
      <h3 key={key++}>
        {from ? `${from} → ${file}` : file}{' '}
        <span data-action={action}>{action === 'edit' && hunks.length === 0 ? 'replaced' : ACTIONS[action]}</span>
      </h3>
    );
    let shift = 0;
    for (const { line, removed, added } of hunks) {
      for (const [index, text] of removed.entries())
        yield (
          <del key={key++} data-line={line + index}>
            <bdi>{text}</bdi>
          </del>
        );
      for (const [index, text] of added.entries())
        yield (
          <ins key={key++} data-line={line + shift + index}>
            <bdi>{text}</bdi>
          </ins>
        );
      shift += added.length - removed.length;
    }
  }
}
