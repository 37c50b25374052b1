import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useMemo, useRef } from 'react';
import type { FileDiff } from '../../shared/contract/channel.ts';
import { assetOf } from '../../shared/project/paths.ts';
import { assetUrl } from '../bridge.ts';
import { AssetPreview, IncomingAsset } from './asset-preview.tsx';
import { counterparts, markWords, spellUnseen } from './word-diff.ts';
import './diff.css';

const ROW_HEIGHT = 24;

const ACTIONS: Record<FileDiff['action'], string> = { create: 'new', edit: '', rename: 'renamed', delete: 'removed' };

/** A diff may hold a whole novel, so a row is worked out only once it comes into sight. */
export type Row = () => ReactNode;

export function Rows({ rows }: { rows: Row[] }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- the build does not use React Compiler
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 30,
  });
  return (
    <div className="diff" tabIndex={0} ref={scroller}>
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => (
          <div key={index} data-index={index} ref={list.measureElement} style={{ top: start }}>
            {rows[index]!()}
          </div>
        ))}
      </div>
    </div>
  );
}

/** A change that has yet to be made. */
export function Diff({ approval, files }: { approval: number; files: FileDiff[] }): ReactNode {
  return <Rows rows={useMemo(() => files.flatMap((file) => rowsOfFile(file, approval)), [approval, files])} />;
}

export function rowsOfFile(diff: FileDiff, approval?: number): Row[] {
  const { file, from, action, hunks } = diff;
  const previews = () => (
    <div className="previews">
      {action !== 'create' && <AssetPreview file={file} caption="Today" url={assetUrl(from ?? file)} />}
      {approval !== undefined && (action === 'create' || action === 'edit') && (
        <IncomingAsset file={file} caption="The agent’s" approval={approval} />
      )}
    </div>
  );
  let shift = 0;
  const lines = hunks.flatMap(({ line, removed, added }) => {
    const addedLine = line + shift;
    shift += added.length - removed.length;
    return lineRows({ removed, added }, { removed: line, added: addedLine });
  });
  return [headingRow(diff), ...(assetOf(file) ? [previews] : []), ...lines];
}

export function headingRow({ file, from, action }: Omit<FileDiff, 'hunks'>): Row {
  return () => (
    <h3>
      {spellUnseen(from ? `${from} → ${file}` : file)}{' '}
      <span data-action={action}>{action === 'edit' && assetOf(file) ? 'replaced' : ACTIONS[action]}</span>
    </h3>
  );
}

export function lineRows(
  lines: { removed: string[]; added: string[] },
  first: { removed: number; added: number },
  onJump?: (offset: number) => void,
): Row[] {
  let pairs: ReturnType<typeof counterparts> | undefined;
  return (['removed', 'added'] as const).flatMap((side) =>
    lines[side].map((text, offset) => () => {
      pairs ??= counterparts(lines.removed, lines.added);
      const Line = side === 'removed' ? 'del' : 'ins';
      return (
        <Line className="diff-line" data-line={first[side] + offset} onClick={onJump && (() => onJump(offset))}>
          <bdi>
            {markWords(spellUnseen(text), spellOther(pairs[side].get(offset)), side).map((piece, index) =>
              piece.isChanged ? <mark key={index}>{piece.text}</mark> : piece.text,
            )}
          </bdi>
        </Line>
      );
    }),
  );
}

function spellOther(text: string | undefined): string | undefined {
  return text && spellUnseen(text);
}
