import { FolderPlus, Images, Plus } from 'lucide-react';
import { type DragEvent, type ReactNode, useCallback, useMemo, useState } from 'react';
import type { Guess, ShelfKind } from '../../shared/project/guess-asset.ts';
import { useAction } from '../actions.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button, EmptyState, IconButton, Select, TextField } from '../ui/index.ts';
import { useAnswer } from '../use-answer.ts';
import { fill, type Intake, takeIn, useProgress } from './add-assets.ts';
import { Details } from './details.tsx';
import { KINDS } from './kinds.ts';
import { chosenFiles, droppedFiles, type Offered } from './offered-files.ts';
import { ReviewDialog } from './review-dialog.tsx';
import { TileGrid } from './tile-grid.tsx';
import { type Group, groupsOf, type Tile } from './tiles.ts';
import './assets.css';

const FILTERS = [
  { value: 'all' as const, label: 'Everything' },
  ...Object.entries(KINDS).map(([value, { many }]) => ({ value: value as ShelfKind, label: many })),
];

export function Assets(): ReactNode {
  const [search, setSearch] = useState('');
  const [filter, setFilter] = useState<ShelfKind | 'all'>('all');
  const [chosen, setChosen] = useState<string>();
  const [intake, setIntake] = useState<Intake>();
  const [isOver, setOver] = useState(false);
  const isBusy = useProgress(({ work }) => work !== undefined);
  const kind = filter === 'all' ? undefined : filter;
  const gallery = useAnswer(useCallback(() => ask('gallery', { search }), [search]));
  const groups = useMemo(
    () => gallery && groupsOf(gallery).filter(({ hint }) => !kind || hint.kind === kind),
    [gallery, kind],
  );
  const tile = groups?.flatMap(({ tiles }) => tiles).find(({ key }) => key === chosen);

  async function review(offered: Offered[], hint: Partial<Guess> = { kind }): Promise<void> {
    const taken = await takeIn(offered, hint);
    if (taken.arrivals.length + taken.refused.length > 0) setIntake(taken);
  }
  const choose = (what: 'files' | 'folder'): void => void chosenFiles(what).then(review).catch(report);
  useAction({ label: 'Add pictures or audio…', run: () => choose('files') });

  function drop(event: DragEvent, group?: Group, target?: Tile): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(false);
    if (isBusy || intake) return report('Finish adding the last files first, then drop these again.');
    droppedFiles(event.dataTransfer)
      .then((offered) => {
        if (offered.length === 1 && target && !target.file) return fill(target, offered);
        // A folder says more about its files than the spot where it happened to land.
        return review(offered, offered.some(({ path }) => path.includes('/')) ? undefined : group?.hint);
      })
      .catch(report);
  }

  return (
    <div
      className="assets"
      data-over={isOver || undefined}
      onDragOver={(event) => {
        if (!event.dataTransfer.types.includes('Files')) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      <div className="assets-bar">
        <TextField
          label="Search pictures and audio"
          isLabelHidden
          type="search"
          placeholder="Search names and tags"
          maxLength={400}
          value={search}
          onChange={setSearch}
        />
        <Select label="Show" isLabelHidden options={FILTERS} value={filter} onChange={setFilter} />
        <Button icon={Plus} isDisabled={isBusy} onPress={() => choose('files')}>
          Add files…
        </Button>
        <IconButton icon={FolderPlus} label="Add a folder…" isDisabled={isBusy} onPress={() => choose('folder')} />
      </div>
      <Progress />
      {gallery?.problem && (
        <p className="assets-problem" role="alert">
          {gallery.problem}
        </p>
      )}
      <div className="assets-body">
        {groups?.length === 0 && (
          <EmptyState icon={Images} title={search ? 'Nothing matches' : 'Nothing here yet'}>
            <p>{search ? 'Try other words.' : 'Drop pictures, audio or whole folders here.'}</p>
          </EmptyState>
        )}
        {groups && groups.length > 0 && <TileGrid groups={groups} chosen={chosen} onChoose={setChosen} onDrop={drop} />}
        {tile && <Details key={tile.key} tile={tile} onChoose={setChosen} />}
      </div>
      {intake && <ReviewDialog intake={intake} onClose={() => setIntake(undefined)} />}
    </div>
  );
}

function Progress(): ReactNode {
  const { work } = useProgress();
  if (!work) return null;
  return (
    <div className="assets-bar">
      <span>
        {work.label}: {work.done} of {work.total}
      </span>
      <progress aria-label={work.label} value={work.done} max={work.total} />
      <Button variant="quiet" onPress={work.cancel}>
        Cancel
      </Button>
    </div>
  );
}
