import { type ReactNode, useState } from 'react';
import type { Command } from '../../shared/contract/channel.ts';
import { ask } from '../bridge.ts';
import { Button } from '../ui/index.ts';
import { ContextChip } from './context-chip.tsx';
import { mentionedIn } from './mentions.tsx';
import { MessageBox } from './message-box.tsx';

/** Rewords a queued command. If it leaves the queue meanwhile, the new wording can follow as a command of its own. */
export function CommandEditor({ command, onClose }: { command: Command; onClose: () => void }): ReactNode {
  const [text, setText] = useState(command.text);
  const [isSaving, setSaving] = useState(false);
  const isQueued = command.state === 'queued';
  const { mentions } = command.context;
  const context = { ...command.context, mentions: mentions && mentionedIn(text, mentions) };

  async function save(): Promise<void> {
    setSaving(true);
    const saving = isQueued
      ? ask('editCommand', { commandId: command.id, text, context })
      : ask('sendCommand', { text, context, to: command.to?.seatId });
    await saving.finally(() => setSaving(false));
    onClose();
  }

  return (
    <div className="command-editor" onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <MessageBox
        label="Queued command"
        action={isQueued ? 'Save' : 'Queue as new'}
        text={text}
        onChange={setText}
        onSubmit={save}
        isBusy={isSaving}
        autoFocus
      >
        {isQueued ? <ContextChip context={context} /> : <span role="alert">It has already left the queue.</span>}
        <Button variant="quiet" onPress={onClose}>
          Discard
        </Button>
      </MessageBox>
    </div>
  );
}
