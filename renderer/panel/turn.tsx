import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ChannelEvent, type Command, type CommandState, isOpen } from '../../shared/contract/channel.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button, IconButton } from '../ui/index.ts';
import { useChannel } from './channel-store.ts';
import { ContextChip } from './context-chip.tsx';
import { CopyButton } from './copy-button.tsx';
import { EventRow } from './event-row.tsx';
import { MessageBox } from './message-box.tsx';
import { Outcome } from './outcome.tsx';

const STATES: Record<CommandState, string> = {
  queued: 'Queued',
  claimed: 'Picked up',
  working: 'Working',
  'waiting-for-answer': 'Waiting for your answer',
  'waiting-for-approval': 'Waiting for approval',
  done: 'Done',
  failed: 'Failed',
  cancelled: 'Cancelled',
};

/** A command and all that came of it. Events outside any command have a turn each. */
export function Turn({
  command,
  events,
  children,
}: {
  command: Command | undefined;
  events: ChannelEvent[];
  children: ReactNode;
}): ReactNode {
  return (
    <article className="turn">
      {command && <Request command={command} />}
      {events.map((event) => (
        <EventRow key={event.id} event={event} />
      ))}
      {command && (command.own || !isOpen(command.state)) && <Outcome events={events} />}
      {children}
      {command?.state === 'waiting-for-answer' && <AnswerForm commandId={command.id} events={events} />}
      {command && isOpen(command.state) && <Silence command={command} />}
    </article>
  );
}

function Request({ command: { id, text, context, state } }: { command: Command }): ReactNode {
  const cancel = () => void ask('cancelCommand', { commandId: id }).catch(report);
  return (
    <header className="request" data-open={isOpen(state) || undefined}>
      <p dir="auto">{text}</p>
      <div>
        <ContextChip context={context} />
        <span className="command-state" data-state={state}>
          {STATES[state]}
        </span>
        {isOpen(state) && <IconButton icon={X} label="Cancel command" onPress={cancel} />}
      </div>
    </header>
  );
}

function AnswerForm({ commandId, events }: { commandId: string; events: ChannelEvent[] }): ReactNode {
  const options = new Set(events.findLast((event) => event.type === 'question')?.options);
  const answer = (text: string) => ask('answerQuestion', { commandId, text });
  return (
    <>
      {options.size > 0 && (
        <div className="button-row">
          {[...options].map((option) => (
            <Button key={option} onPress={() => void answer(option).catch(report)}>
              {option}
            </Button>
          ))}
        </div>
      )}
      <MessageBox label="Your answer" placeholder="Your answer…" action="Reply" onSubmit={answer} />
    </>
  );
}

/** A claim never moves by itself, so the writer chooses what becomes of a silent agent's command. */
function Silence({ command: { id: commandId, seatId, agent } }: { command: Command }): ReactNode {
  const isSilent = useChannel(({ seats }) => seats.some(({ id, presence }) => id === seatId && presence === 'silent'));
  if (!isSilent) return null;
  return (
    <div className="silence">
      <p>
        <bdi>{agent}</bdi> has gone silent. Paste a prompt into its chat to resume, or hand this on to the next agent
        that listens.
      </p>
      <div className="button-row">
        <CopyButton text={() => ask('resumePrompt', { commandId })}>Copy resume prompt</CopyButton>
        <Button onPress={() => void ask('handOnCommand', { commandId }).catch(report)}>Hand on</Button>
      </div>
    </div>
  );
}
