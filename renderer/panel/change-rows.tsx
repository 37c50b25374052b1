import { Check, LocateFixed, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChangeState, RecordedChange } from '../../shared/contract/review.ts';
import { kindOf } from '../../shared/project/paths.ts';
import { ask, assetUrl } from '../bridge.ts';
import { notify, report } from '../notices.ts';
import { reveal, typingLanded } from '../store.ts';
import { Checkbox, IconButton } from '../ui/index.ts';
import { AssetPreview, isPicture, PastPicture } from './asset-preview.tsx';
import { headingRow, lineRows, type Row } from './diff.tsx';
import { spellUnseen } from './word-diff.ts';

const STATES: Record<ChangeState, string> = {
  applied: '',
  kept: 'Kept',
  reverted: 'Reverted',
  overlap: 'Changed since',
  gone: 'Its file was removed',
};

export interface Reviewing {
  commandId: string;
  judge: (key: string, verdict: 'keep' | 'revert' | 'restore') => void;
  /** While the writer chooses among overlaps: those to take back too. */
  chosen?: ReadonlySet<string>;
  choose: (key: string) => void;
}

export function changeRows(changes: RecordedChange[], reviewing: Reviewing): Row[] {
  return changes.flatMap((change, index) => {
    const { key, file, action, state, line, today } = change;
    const previous = changes[index - 1];
    const jump =
      kindOf(file) === 'chapter'
        ? (offset: number) => void jumpTo(reviewing.commandId, key, offset).catch(report)
        : undefined;
    const body = [...assetRows(change), ...lineRows(change, { removed: line, added: line }, jump), ...todayRows(today)];
    return [
      ...(previous?.file === file && previous.action === action ? [] : [headingRow(change)]),
      () => <ChangeBar change={change} reviewing={reviewing} jump={jump} />,
      ...body.map((row) => () => <div data-change={state}>{row()}</div>),
    ];
  });
}

async function jumpTo(commandId: string, key: string, offset: number): Promise<void> {
  await typingLanded();
  const place = await ask('placeOfChange', { commandId, key, offset });
  if (place) reveal(place.file, place.line);
  else notify({ tone: 'info', text: 'That chapter is no longer in the story.' });
}

function ChangeBar({
  change: { key, state },
  reviewing: { judge, chosen, choose },
  jump,
}: {
  change: RecordedChange;
  reviewing: Reviewing;
  jump?: (offset: number) => void;
}): ReactNode {
  const isReverted = state === 'reverted';
  return (
    <div className="change-bar">
      <span data-change-state={state}>{STATES[state]}</span>
      {chosen && <Checkbox label="Take this back too" isSelected={chosen.has(key)} onChange={() => choose(key)} />}
      {jump && <IconButton icon={LocateFixed} label="Go to this change" onPress={() => jump(0)} />}
      {state === 'applied' && <IconButton icon={Check} label="Keep this change" onPress={() => judge(key, 'keep')} />}
      {!chosen && state !== 'gone' && (
        <IconButton
          icon={isReverted ? Redo2 : Undo2}
          label={isReverted ? 'Restore this change' : 'Revert this change'}
          onPress={() => judge(key, isReverted ? 'restore' : 'revert')}
        />
      )}
    </div>
  );
}

export function todayRows(today: string[] | undefined): Row[] {
  if (!today) return [];
  return (today.length > 0 ? today : [undefined]).map((text, index) => () => (
    <div className="diff-line" data-today={index === 0 ? 'Today' : ''}>
      {text === undefined ? <i>Removed</i> : <bdi>{spellUnseen(text)}</bdi>}
    </div>
  ));
}

function assetRows({ file, asset, state }: RecordedChange): Row[] {
  if (!asset) return [];
  const { before, after, isCurrent } = asset;
  const pictures = () => (
    <div className="previews">
      {before && <PastPicture file={file} caption="Before" hash={before} />}
      {after && <PastPicture file={file} caption="The agent’s" hash={after} />}
      {state === 'overlap' && <AssetPreview file={file} caption="Today" url={assetUrl(file)} />}
    </div>
  );
  if (isPicture(file)) return [pictures];
  return isCurrent ? [() => <AssetPreview file={file} caption="The agent’s" url={assetUrl(file)} />] : [];
}
