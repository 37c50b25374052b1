import { isOpen, type Summary } from '../../shared/contract/channel.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Report } from '../tools/channel.ts';
import type { Output } from '../tools/results.ts';
import { commandFor, requireChannel, requireOpen } from './access.ts';
import { closeCommand, markWorking, moveCommand, threadOf, type CommandRow } from './commands.ts';
import { addEvent } from './conversation.ts';
import type { SeatRow } from './seats.ts';
import type { Store } from './store.ts';
import { appliedResults } from './writes.ts';

const FINISHED = 'The command is finished. Call wait_for_builder_command with your latest cursor for the next.';

export function report(store: Store, seat: SeatRow, { commandId, type, text, options = [], summary }: Report): Output {
  requireChannel(store, seat);
  const command = commandFor(store, seat, commandId);
  const isFinal = type === 'result' || type === 'error';
  // A reply that was lost makes a client send its result again.
  if (isFinal && !isOpen(command.state) && command.state !== 'cancelled') {
    return { status: 'recorded', repeat: true, next: FINISHED };
  }
  requireOpen(command);

  const next = store.transaction(() => {
    const thread = threadOf(command);
    if (isFinal) {
      requireSummary(store, command, summary);
      addEvent(store, thread, { type, text, summary });
      closeCommand(store, command, type === 'error' || summary.status === 'failed' ? 'failed' : 'done');
      return FINISHED;
    }
    if (type === 'question') {
      addEvent(store, thread, { type, text, options });
      moveCommand(store, command.id, 'waiting-for-answer');
      return 'Call wait_for_builder_command with your latest cursor until it returns the answer.';
    }
    addEvent(store, thread, { type, text });
    markWorking(store, command);
    return 'Carry on with the command.';
  });
  return { status: 'recorded', next };
}

function requireSummary(store: Store, command: CommandRow, summary: Summary | undefined): asserts summary {
  if (!summary) {
    throw new Refusal(
      'A result or an error needs a summary: status (done, partial or failed) and outcome, ' +
        'and after any write changed, checks and links. Send it again with one.',
    );
  }
  const missing = (['changed', 'checks', 'links'] as const).filter((list) => !summary[list]);
  if (missing.length > 0 && appliedResults(store, command.id).length > 0) {
    throw new Refusal(
      `This command changed the project, so its summary needs ${missing.join(', ')}: lists of strings.`,
    );
  }
}
