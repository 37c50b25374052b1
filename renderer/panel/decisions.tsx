import { type ReactNode, useState } from 'react';
import type { Command } from '../../shared/contract/channel.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button } from '../ui/index.ts';
import { ApprovalCard } from './approval-card.tsx';
import { useChannel } from './channel-store.ts';
import { MessageBox } from './message-box.tsx';
import { Reply } from './reply.tsx';
import './decisions.css';

/** All that waits for the writer. It stays at the foot of the view, wherever they have scrolled to. */
export function Decisions(): ReactNode {
  const approvals = useChannel((channel) => channel.approvals);
  const commands = useChannel((channel) => channel.commands);
  const asking = Object.values(commands).filter(({ state }) => state === 'waiting-for-answer');
  const count = approvals.length + asking.length;
  if (count === 0) return null;
  return (
    <div className="decisions">
      {count > 1 && <p>{count} decisions wait for you</p>}
      <div>
        {approvals.map((approval) => (
          <ApprovalCard key={approval.id} approval={approval} />
        ))}
        {asking.map((command) => (
          <Question key={command.id} command={command} />
        ))}
      </div>
    </div>
  );
}

function Question({ command: { id: commandId, agent, text: request } }: { command: Command }): ReactNode {
  const question = useChannel(({ events }) =>
    events.filter((event) => event.type === 'question').findLast((event) => event.commandId === commandId),
  );
  const [typed, setTyped] = useState('');
  const answer = (text: string) => ask('answerQuestion', { commandId, text });
  return (
    <div className="question" role="group" aria-label="Question">
      <h2 className="truncated" title={request}>
        <bdi>{agent}</bdi> asks
      </h2>
      {question ? <Reply text={question.text} /> : <p>Press “Show earlier” to see the question.</p>}
      <div className="button-row">
        {[...new Set(question?.options)].map((option) => (
          <Button key={option} onPress={() => void answer(option).catch(report)}>
            <bdi>{option}</bdi>
          </Button>
        ))}
      </div>
      <MessageBox
        text={typed}
        onChange={setTyped}
        onSubmit={() => answer(typed)}
        label="Your answer"
        placeholder="Your answer…"
        action="Reply"
      />
    </div>
  );
}
