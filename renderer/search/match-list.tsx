import { type ReactNode, useMemo } from 'react';
import type { Match } from '../../shared/contract/search.ts';
import { stemOf } from '../../shared/project/paths.ts';
import { reveal, useWorkspace } from '../store.ts';
import { LongList } from '../ui/long-list.tsx';

interface Props {
  matches: readonly Match[];
  current?: Match;
  /** Shown in place of each match. */
  replacement?: string;
  onChoose: (index: number) => void;
}

export function goToMatch({ edit }: Match, focus: boolean): void {
  reveal(edit.file, edit.line, { column: edit.from, focus });
}

/** Matches under the titles of their chapters and notes. */
export function MatchList({ matches, current, replacement, onChoose }: Props): ReactNode {
  const outline = useWorkspace((state) => state.outline);
  const rows = useMemo(
    () =>
      matches.flatMap((match, index) => {
        const row = { match, index, isHeading: false };
        return matches[index - 1]?.edit.file === match.edit.file ? row : [{ ...row, isHeading: true }, row];
      }),
    [matches],
  );
  const titleOf = (file: string): string => outline[file]?.title ?? stemOf(file);
  return (
    <LongList
      label="Matches"
      role="tree"
      rows={rows}
      current={rows.findLastIndex(({ match }) => match === current)}
      describe={({ match, index, isHeading }) => ({
        className: isHeading ? 'search-file' : 'search-match',
        'aria-level': isHeading ? 1 : 2,
        onClick: () => {
          onChoose(index);
          goToMatch(match, true);
        },
        children: (
          <span className="truncated" dir="auto">
            {isHeading ? titleOf(match.edit.file) : <Excerpt match={match} replacement={replacement} />}
          </span>
        ),
      })}
    />
  );
}

function Excerpt({ match: { before, text, after }, replacement }: { match: Match; replacement?: string }): ReactNode {
  return (
    <>
      {before}
      {replacement ? <del>{text}</del> : <mark>{text}</mark>}
      {replacement && <ins>{replacement}</ins>}
      {after}
    </>
  );
}
