import { type ReactNode, useMemo, useState } from 'react';
import { Autocomplete, Dialog, Input, Menu, MenuItem, Modal, ModalOverlay, TextField } from 'react-aria-components';
import { COMMANDS, type CommandInfo, type CommandName } from '../../shared/contract/commands.ts';
import { useActions } from '../actions.ts';
import { attempt, runCommand } from '../commands.ts';
import { SHORTCUT_KEY } from '../shortcut-key.ts';
import { reveal, useWorkspace } from '../store.ts';
import { bestEntries, type Entry } from './entries.ts';
import { usePaletteIsOpen } from './palette-state.ts';
import './palette.css';

const close = () => usePaletteIsOpen.setState(false);
/** These act on whatever has the focus, which the palette has taken. */
const LEFT_OUT = new Set<CommandName>(['palette', 'find', 'nextPane']);

export function Palette(): ReactNode {
  return usePaletteIsOpen() && <OpenPalette />;
}

function OpenPalette(): ReactNode {
  const [typed, setTyped] = useState('');
  const entries = useMemo(() => allEntries(), []);
  const shown = bestEntries(entries, typed);
  const choose = ({ run }: Entry) => {
    close();
    // The dialog hands the focus back as it closes, and the entry may want it elsewhere.
    requestAnimationFrame(() => requestAnimationFrame(() => attempt(run)));
  };
  return (
    <ModalOverlay className="dialog-scrim" isOpen isDismissable onOpenChange={close}>
      <Modal className="popover palette">
        <Dialog aria-label="Palette">
          <Autocomplete inputValue={typed} onInputChange={setTyped}>
            <TextField aria-label="Go to anything" autoFocus>
              <Input placeholder="A command, a chapter or a scene…" dir="auto" />
            </TextField>
            <Menu className="menu" aria-label="Matches" renderEmptyState={() => 'Nothing has that name.'}>
              {shown.map((entry) => (
                <MenuItem key={entries.indexOf(entry)} textValue={entry.label} onAction={() => choose(entry)}>
                  <bdi className="truncated">{entry.label}</bdi>
                  <kbd aria-hidden>{entry.hint}</kbd>
                </MenuItem>
              ))}
            </Menu>
          </Autocomplete>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

function allEntries(): Entry[] {
  const { project, outline } = useWorkspace.getState();
  const commands = (Object.entries(COMMANDS) as [CommandName, CommandInfo][])
    .filter(([name]) => !LEFT_OUT.has(name))
    .map(([name, { label, keys }]) => ({
      label,
      hint: keys?.replace('CmdOrCtrl', SHORTCUT_KEY.name),
      run: () => runCommand(name),
    }));
  const places = (project?.chapters ?? [])
    .flatMap((file) => outline[file] ?? [])
    .flatMap(({ file, title, scenes }) => [
      { label: title, hint: 'Chapter', run: () => reveal(file, 1) },
      ...scenes.map(({ name, line }) => ({ label: name, hint: title, run: () => reveal(file, line) })),
    ]);
  return [...useActions.getState(), ...commands, ...places];
}
