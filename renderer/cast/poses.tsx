import { ImagePlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { fileKey } from '../../shared/project/paths.ts';
import { addAssets, Thumbnail, useAssets } from '../assets/index.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button, TextField } from '../ui/index.ts';
import { change } from './use-cast.ts';

const POSES_AT_A_TIME = 36;

export function Poses({ folder }: { folder: string }): ReactNode {
  const poses = useAssets().filter(({ kind, name }) => kind === 'sprite' && fileKey(name) === fileKey(folder));
  const [limit, setLimit] = useState(POSES_AT_A_TIME);
  return (
    <section>
      <header>
        <h3>Poses</h3>
        <Button variant="quiet" icon={ImagePlus} onPress={() => void addAssets('sprite', folder).catch(report)}>
          Add poses
        </Button>
      </header>
      {poses.length === 0 && <p className="sheet-hint">Add a picture for each mood, or write on without any.</p>}
      <ul className="cast-poses">
        {poses.slice(0, limit).map(({ file, pose = '' }) => (
          <li key={file}>
            <Thumbnail file={file} />
            <TextField
              label={`Pose ${pose}`}
              isLabelHidden
              value={pose}
              onCommit={(to) => change(() => ask('rename', { target: { kind: 'pose', folder, name: pose }, to }))}
            />
          </li>
        ))}
      </ul>
      {poses.length > limit && <Button onPress={() => setLimit(limit + POSES_AT_A_TIME)}>More poses</Button>}
    </section>
  );
}
