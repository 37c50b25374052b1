import { memo, type ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { type Command, type CommandState, isOpen } from '../../shared/contract/channel.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button } from '../ui/index.ts';
import { Attachments } from './attachments.tsx';
import { CancelButton } from './cancel-button.tsx';
import { useChannel } from './channel-store.ts';
import { ContextChip } from './context-chip.tsx';
import { CopyButton } from './copy-button.tsx';
import { EventRow } from './event-row.tsx';
import { Outcome } from './outcome.tsx';
import { Steps } from './steps.tsx';
import { type TurnContent, withRuns } from './turns.ts';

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

type Props = Omit<TurnContent, 'id'>;

/** A command and all that came of it. It renders again only when one of its own events changes. */
export const Turn = memo(
  function Turn({ command, events }: Props): ReactNode {
    // An open question stands with the other decisions.
    const asked = command?.state === 'waiting-for-answer' && events.findLast(({ type }) => type === 'question');
    return (
      <article className="turn">
        {command && <Request command={command} />}
        {withRuns(events).map((row) =>
          Array.isArray(row) ? (
            <Steps key={row[0]?.id} steps={row} />
          ) : (
            row !== asked && <EventRow key={row.id} event={row} />
          ),
        )}
        {command && <Outcome events={events} commandId={command.id} />}
        {command && isOpen(command.state) && <Silence command={command} />}
      </article>
    );
  },
  (before, after) => before.command === after.command && shallow(before.events, after.events),
);

function Request({ command: { id, text, context, state, agent } }: { command: Command }): ReactNode {
  return (
    <header className="request" data-open={isOpen(state) || undefined}>
      <p dir="auto">{text}</p>
      <Attachments attachments={context.attachments} />
      <div>
        <ContextChip context={context} />
        <bdi className="command-agent truncated">{agent}</bdi>
        <span className="command-state" data-state={state}>
          {STATES[state]}
        </span>
        {isOpen(state) && <CancelButton commandId={id} />}
      </div>
    </header>
  );
}

/** A claim never moves by itself, so the writer chooses what becomes of a silent agent's command. */
function Silence({ command: { id: commandId, seatId, agent } }: { command: Command }): ReactNode {
  const isSilent = useChannel(({ seats }) => !seats.some(({ id, presence }) => id === seatId && presence !== 'silent'));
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
