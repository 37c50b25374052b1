import { GripVertical, Pencil } from 'lucide-react';
import { type DragEvent, type KeyboardEvent, type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Command } from '../../shared/contract/channel.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { IconButton } from '../ui/index.ts';
import { Addressee } from './addressee.tsx';
import { CancelButton } from './cancel-button.tsx';
import { useChannel } from './channel-store.ts';
import { CommandEditor } from './command-editor.tsx';
import './queue.css';

const MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** The commands that no agent has taken yet, next first. */
export function Queue(): ReactNode {
  const [edited, setEdited] = useState<string>();
  const [drag, setDrag] = useState<{ id: string; to: number }>();
  // One that is taken in mid-edit stays until the edit ends, so that the new wording is not lost.
  const queue = useChannel(
    useShallow(({ commands }) =>
      Object.values(commands)
        .filter(({ id, state }) => state === 'queued' || id === edited)
        .sort((one, other) => one.place - other.place),
    ),
  );
  if (queue.length === 0) return null;

  function move(commandId: string, to: number): void {
    if (to < 0 || to >= queue.length) return;
    const before = queue
      .filter(({ id }) => id !== commandId)
      .slice(to)
      .find(({ state }) => state === 'queued');
    ask('reorderCommand', { commandId, before: before?.id ?? null }).catch(report);
  }

  function moveByKey(event: KeyboardEvent, id: string, from: number): void {
    const step = MOVES[event.key];
    if (!step) return;
    event.preventDefault();
    move(id, from + step);
  }

  function aimAt(event: DragEvent, to: number): void {
    if (!drag) return;
    event.preventDefault();
    if (drag.to !== to) setDrag({ ...drag, to });
  }

  const dragged = queue.findIndex(({ id }) => id === drag?.id);
  return (
    <section className="queue" aria-label="Queue">
      <h2>Queued · {queue.length}</h2>
      <ol>
        {queue.map((command, index) => (
          <li
            key={command.id}
            draggable={command.id !== edited}
            data-drop={drag?.to === index && index !== dragged ? (index < dragged ? 'above' : 'below') : undefined}
            onDragStart={({ target, currentTarget }) =>
              target === currentTarget && setDrag({ id: command.id, to: index })
            }
            onDragOver={(event) => aimAt(event, index)}
            onDrop={() => drag && move(drag.id, index)}
            onDragEnd={() => setDrag(undefined)}
          >
            {command.id === edited ? (
              <CommandEditor command={command} onClose={() => setEdited(undefined)} />
            ) : (
              <>
                <button
                  className="button button-quiet button-icon"
                  aria-label={`Move command ${index + 1} of ${queue.length}`}
                  title="Drag, or press the up and down arrows"
                  onKeyDown={(event) => moveByKey(event, command.id, index)}
                >
                  <GripVertical />
                </button>
                <Waiting command={command} />
                <IconButton
                  icon={Pencil}
                  label="Edit command"
                  isDisabled={!!edited}
                  onPress={() => setEdited(command.id)}
                />
                <CancelButton commandId={command.id} />
              </>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Waiting({ command: { id: commandId, text, to } }: { command: Command }): ReactNode {
  const address = (next: Command['to']) =>
    void ask('editCommand', { commandId, to: next?.seatId ?? null }).catch(report);
  return (
    <>
      <p className="truncated" dir="auto" title={text}>
        {text}
      </p>
      <Addressee to={to} onChange={address} />
    </>
  );
}
