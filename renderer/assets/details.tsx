import { type ReactNode, useState } from 'react';
import type { Target } from '../../shared/story/references.ts';
import { ask } from '../bridge.ts';
import { notify, report } from '../notices.ts';
import { ImpactSection } from '../graph/impact.tsx';
import { WhereUsed } from '../outline/where-used.tsx';
import { typingLanded } from '../store.ts';
import { Button, Dialog, Select, TextField } from '../ui/index.ts';
import { fill } from './add-assets.ts';
import { chosenFiles } from './offered-files.ts';
import { Face } from './tile-grid.tsx';
import { keyOf, type Tile } from './tiles.ts';
import { useAssets } from './use-assets.ts';

function targetOf({ kind, name, pose }: Tile): Target {
  return pose ? { kind: 'pose', folder: name, name: pose } : { kind, name };
}

export function Details({ tile, onChoose }: { tile: Tile; onChoose: (key: string) => void }): ReactNode {
  const { file, name, pose, tags = [], description = '' } = tile;
  const [question, setQuestion] = useState<'delete' | 'swap'>();
  const close = (): void => setQuestion(undefined);
  const choose = (): void =>
    void chosenFiles('file')
      .then((offered) => fill(tile, offered))
      .catch(report);
  async function rename(to: string): Promise<void> {
    await typingLanded();
    const renamed = await ask('rename', { target: targetOf(tile), to });
    onChoose(keyOf({ ...tile, [pose ? 'pose' : 'name']: renamed.name }));
  }
  return (
    <section className="asset-details" aria-label="Details">
      <Face file={file} />
      <p dir="auto">{file ?? 'The story asks for this. Drop a file on its placeholder, or choose one.'}</p>
      <TextField label="Name" value={pose ?? name} onCommit={rename} />
      {file && (
        <>
          <TextField
            label="Tags"
            placeholder="calm, night, sea"
            value={tags.join(', ')}
            onCommit={(typed) => ask('describeAsset', { file, tags: typed.split(/[,،、]/) })}
          />
          <TextField
            label="Description"
            placeholder="For you and agents to search"
            maxLength={2000}
            value={description}
            onCommit={(typed) => ask('describeAsset', { file, description: typed })}
          />
        </>
      )}
      <div className="asset-actions">
        <Button onPress={choose}>{file ? 'Change the file…' : 'Choose a file…'}</Button>
        {file && <Button onPress={() => setQuestion('swap')}>Replace everywhere…</Button>}
        {file && <Button onPress={() => setQuestion('delete')}>Remove…</Button>}
      </div>
      <h2>Where it is used</h2>
      <WhereUsed target={targetOf(tile)} />
      <ImpactSection target={targetOf(tile)} heading="h2" />
      {file && question === 'delete' && <DeleteDialog tile={tile} file={file} onClose={close} />}
      {file && question === 'swap' && <SwapDialog tile={tile} file={file} onClose={close} />}
    </section>
  );
}

interface QuestionProps {
  tile: Tile;
  file: string;
  onClose: () => void;
}

function DeleteDialog({ tile, file, onClose }: QuestionProps): ReactNode {
  return (
    <Dialog
      title={`Delete “${tile.pose ?? tile.name}”?`}
      onClose={onClose}
      confirm={{ label: 'Delete', run: () => ask('removeAsset', { file }).then(onClose, report), isDangerous: true }}
    >
      <p>Lines that use it will get a placeholder. Undo brings it back.</p>
      <WhereUsed target={targetOf(tile)} onOpen={onClose} />
    </Dialog>
  );
}

function SwapDialog({ tile, file, onClose }: QuestionProps): ReactNode {
  const others = useAssets()
    .filter((other) => other.kind === tile.kind && other.file !== file && (!tile.pose || other.name === tile.name))
    .map((other) => ({ value: other.file, label: other.pose ?? other.name }));
  const [by, setBy] = useState(others[0]?.value);
  async function swap(): Promise<void> {
    await typingLanded();
    const lines = await ask('swapAsset', { file, by: by! });
    notify({ tone: 'info', text: `Changed ${lines} ${lines === 1 ? 'line' : 'lines'}.` });
  }
  return (
    <Dialog
      title={`Replace “${tile.pose ?? tile.name}” everywhere`}
      onClose={onClose}
      confirm={{ label: 'Replace', run: () => swap().then(onClose, report), isDisabled: !by }}
    >
      {by ? (
        <div className="asset-swap">
          <Face file={by} />
          <Select label="Use instead" options={others} value={by} onChange={setBy} />
        </div>
      ) : (
        <p>There is no other to use in its place. Add one first.</p>
      )}
      <WhereUsed target={targetOf(tile)} onOpen={onClose} />
    </Dialog>
  );
}
