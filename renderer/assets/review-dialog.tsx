import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useMemo, useState } from 'react';
import { counted } from '../../shared/counted.ts';
import { type Guess, kindsFor, tidyName } from '../../shared/project/guess-asset.ts';
import { stemOf } from '../../shared/project/paths.ts';
import { report } from '../notices.ts';
import { Button, Dialog, Select, TextField } from '../ui/index.ts';
import { type Intake, putIn } from './add-assets.ts';
import { type Arrival, type Placement, placements } from './arrivals.ts';
import { KINDS } from './kinds.ts';
import { useAssets } from './use-assets.ts';

const ROW_HEIGHT = 64;

/** Shows what each file was taken for, so that the writer can correct it before anything goes in. */
export function ReviewDialog({ intake, onClose }: { intake: Intake; onClose: () => void }): ReactNode {
  const [arrivals, setArrivals] = useState(intake.arrivals);
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const assets = useAssets();
  const places = useMemo(() => placements(arrivals, assets), [arrivals, assets]);
  // oxlint-disable-next-line react/incompatible-library -- the build does not use React Compiler
  const list = useVirtualizer({
    count: arrivals.length,
    getScrollElement: () => scroller,
    estimateSize: () => ROW_HEIGHT,
    overscan: 3,
  });
  const count = arrivals.filter(({ choice }) => choice !== 'skip').length;
  const taken = places.filter(({ isTaken }) => isTaken).length;
  const replaceTaken = (): void =>
    setArrivals(arrivals.map((arrival, at) => (places[at]!.isTaken ? { ...arrival, choice: 'replace' } : arrival)));
  const add = (): void => {
    onClose();
    putIn(arrivals).catch(report);
  };
  return (
    <Dialog
      title="Check the names"
      wide
      onClose={onClose}
      actions={
        taken > 1 && (
          <Button variant="quiet" onPress={replaceTaken}>
            Replace the {taken} old files
          </Button>
        )
      }
      confirm={{ label: `Add ${counted(count, 'file')}`, run: add, isDisabled: count === 0, autoFocus: true }}
    >
      {intake.refused.length > 0 && (
        <textarea className="assets-problem" aria-label="Files left out" readOnly value={intake.refused.join('\n')} />
      )}
      <div className="arrivals" ref={setScroller}>
        <div style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => (
            <Row
              key={index}
              top={start}
              arrival={arrivals[index]!}
              place={places[index]!}
              onChange={(arrival) => setArrivals((all) => all.with(index, arrival))}
            />
          ))}
        </div>
      </div>
    </Dialog>
  );
}

interface RowProps {
  top: number;
  arrival: Arrival;
  place: Placement;
  onChange: (arrival: Arrival) => void;
}

function Row({ top, arrival, place, onChange }: RowProps): ReactNode {
  const { path, guess, content, choice } = arrival;
  const { kind, name, pose = 'default' } = guess;
  const correct = (part: Partial<Guess>): void => onChange({ ...arrival, guess: { ...guess, ...part } });
  const isNumbered = stemOf(place.file) !== (kind === 'sprite' ? pose : name);
  return (
    <div className="arrival" role="group" aria-label={path} style={{ top }}>
      <p>
        <span className="truncated" dir="auto">
          {path}
        </span>
        {isNumbered && (
          <em>
            That name is taken, so it will be <bdi>{stemOf(place.file)}</bdi>
          </em>
        )}
      </p>
      <Select
        label="Kind"
        isLabelHidden
        options={kindsFor(content).map((value) => ({ value, label: KINDS[value].one }))}
        value={kind}
        onChange={(chosen) => correct({ kind: chosen })}
      />
      <TextField
        label={kind === 'sprite' ? 'Character' : 'Name'}
        isLabelHidden
        value={name}
        onCommit={(typed) => correct({ name: tidyName(typed) })}
      />
      {kind === 'sprite' && (
        <TextField label="Pose" isLabelHidden value={pose} onCommit={(typed) => correct({ pose: tidyName(typed) })} />
      )}
      <Select<Arrival['choice']>
        label="What to do"
        isLabelHidden
        options={[
          { value: 'add', label: place.isTaken ? 'Keep both' : 'Add' },
          ...(place.isTaken ? [{ value: 'replace' as const, label: 'Replace' }] : []),
          { value: 'skip', label: 'Leave out' },
        ]}
        value={choice}
        onChange={(chosen) => onChange({ ...arrival, choice: chosen })}
      />
    </div>
  );
}
