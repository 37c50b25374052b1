import { type ReactNode, useState } from 'react';
import { Autocomplete, Input, Menu, MenuItem, TextField } from 'react-aria-components';
import { ask } from '../bridge.ts';
import { notify, report } from '../notices.ts';
import { bestEntries } from '../palette/entries.ts';
import { typingLanded } from '../store.ts';
import { Dialog } from '../ui/index.ts';

export function link(from: string, to: string): void {
  typingLanded()
    .then(() => ask('linkScenes', { from, to }))
    .then((text) => notify({ tone: 'info', text }), report);
}

interface Props {
  title: string;
  scenes: string[];
  onPick: (scene: string) => void;
  onClose: () => void;
}

/** Picks a scene by keyboard, or one that is too far away to drag to. */
export function SceneDialog({ title, scenes, onPick, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const entries = scenes.map((scene) => ({ label: scene, run: () => onPick(scene) }));
  return (
    <Dialog title={title} onClose={onClose}>
      <Autocomplete inputValue={typed} onInputChange={setTyped}>
        <TextField aria-label="Scene to lead to" autoFocus>
          <Input className="text-box" placeholder="The name of a scene…" dir="auto" />
        </TextField>
        <Menu
          className="menu map-targets"
          aria-label="Scenes"
          onClose={onClose}
          renderEmptyState={() => 'No scene has that name.'}
        >
          {bestEntries(entries, typed).map(({ label, run }) => (
            <MenuItem key={label} textValue={label} onAction={run}>
              <bdi className="truncated">{label}</bdi>
            </MenuItem>
          ))}
        </Menu>
      </Autocomplete>
    </Dialog>
  );
}
