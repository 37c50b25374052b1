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

/** Links by keyboard, and to scenes that are too far away to drag to. */
export function LinkDialog({
  from,
  scenes,
  onClose,
}: {
  from: string;
  scenes: string[];
  onClose: () => void;
}): ReactNode {
  const [typed, setTyped] = useState('');
  const entries = scenes.filter((to) => to !== from).map((to) => ({ label: to, run: () => link(from, to) }));
  return (
    <Dialog title={`Where does “${from}” lead?`} onClose={onClose}>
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
