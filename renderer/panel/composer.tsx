import { Paperclip } from 'lucide-react';
import { type DragEvent, type ReactNode, type SyntheticEvent, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useShallow } from 'zustand/react/shallow';
import type { Command, Context } from '../../shared/contract/channel.ts';
import { contextToSend } from '../../shared/contract/context.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { useWorkspace, type Workspace } from '../store.ts';
import { IconButton } from '../ui/index.ts';
import { Addressee } from './addressee.tsx';
import { Attachments } from './attachments.tsx';
import { useChannel } from './channel-store.ts';
import { ContextChip, NoContext, type Part, without } from './context-chip.tsx';
import { useDraft } from './draft.ts';
import { mentionedIn, useMentions } from './mentions.tsx';
import { MessageBox } from './message-box.tsx';
import './composer.css';

function placeOf({ tab, file, scene, caret, selection }: Workspace): Context {
  return { page: tab, file, scene, line: caret.line, selection };
}

export function Composer(): ReactNode {
  const place = useWorkspace(useShallow(placeOf));
  const mayRead = useChannel(({ permissions }) => permissions.scopes.read);
  const { draft, isAttaching, change, mention, attach, send } = useDraft();
  const { text, attachments, leftOut } = draft;
  const completion = useMentions(text, mention);
  const [to, setTo] = useState<Command['to']>(null);
  const [isDropTarget, setDropTarget] = useState(false);

  const mentions = mentionedIn(text, draft.mentions);
  const offered = {
    ...place,
    ...(mentions.length > 0 && { mentions }),
    ...(attachments.length > 0 && { attachments }),
  };
  const context = mayRead ? contextToSend(without(leftOut, offered), text) : {};
  const toggle = (part: Part) =>
    change({ leftOut: leftOut.includes(part) ? leftOut.filter((other) => other !== part) : [...leftOut, part] });

  async function submit(): Promise<void> {
    if (!mayRead && attachments.length > 0)
      return report('An agent cannot open attachments while “Read” is off. Turn it on, or remove them.');
    await send(() => ask('sendCommand', { text, context, to: to?.seatId }));
  }

  function takeFiles(event: SyntheticEvent, { files }: DataTransfer): void {
    setDropTarget(false);
    if (files.length === 0) return;
    event.preventDefault();
    attach(files);
  }

  function welcomeFiles(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setDropTarget(true);
  }

  return (
    <div
      className="composer"
      data-drop-target={isDropTarget || undefined}
      onDragOver={welcomeFiles}
      onDragLeave={() => setDropTarget(false)}
      onDrop={(event) => takeFiles(event, event.dataTransfer)}
      // A word processor copies a picture of the text along with the text.
      onPaste={(event) => !event.clipboardData.types.includes('text/rtf') && takeFiles(event, event.clipboardData)}
    >
      <MessageBox
        label="Message to agent"
        placeholder="Ask for a change. Type @ to mention…"
        action="Send"
        text={text}
        onChange={(typed) => change({ text: typed })}
        onSubmit={submit}
        isBusy={isAttaching}
        completion={completion}
        header={
          <Attachments
            attachments={attachments}
            onRemove={(removed) => change({ attachments: attachments.filter((other) => other !== removed) })}
          />
        }
      >
        <FileTrigger
          acceptedFileTypes={['image/*', 'audio/*']}
          allowsMultiple
          onSelect={(files) => attach(files ?? [])}
        >
          <IconButton icon={Paperclip} label="Attach a picture or audio" />
        </FileTrigger>
        {mayRead ? (
          <ContextChip context={{ ...offered, ...context }} leftOut={leftOut} onToggle={toggle} />
        ) : (
          <NoContext />
        )}
        <Addressee to={to} onChange={setTo} />
      </MessageBox>
    </div>
  );
}
