import { MessagesSquare } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { report } from '../notices.ts';
import { Button } from '../ui/index.ts';
import { ApprovalCard } from './approval-card.tsx';
import { loadEarlier, useChannel } from './channel-store.ts';
import { Turn } from './turn.tsx';
import './conversation.css';

export function Conversation(): ReactNode {
  const { loaded, events, commands, approvals, more, seats } = useChannel();
  const log = useRef<HTMLDivElement>(null);
  const latestCommand = events.findLast(({ type }) => type === 'command')?.id;
  // The column is reversed, so 0 is its foot, and it stays there by itself as rows arrive.
  useEffect(() => {
    log.current?.scrollTo({ top: 0 });
  }, [latestCommand]);

  const [first] = events;
  const isBlank = !more && approvals.length === 0 && events.every(({ type }) => type === 'notice');
  if (!first || isBlank)
    return <div className="conversation-empty">{loaded && <Advice hasAgent={seats.length > 0} />}</div>;

  // A command keeps its events together, even while others are queued or run beside it.
  const turns = Map.groupBy(events, ({ commandId, id }) => commandId ?? id);
  const cards = (belongs: (commandId: string) => boolean) =>
    approvals.filter(({ commandId }) => belongs(commandId)).map((one) => <ApprovalCard key={one.id} approval={one} />);
  return (
    <div className="conversation" ref={log} role="log" aria-label="Conversation" tabIndex={0}>
      <div>
        {more && (
          <Button variant="quiet" onPress={() => void loadEarlier(first.id).catch(report)}>
            Show earlier
          </Button>
        )}
        {[...turns].map(([id, itsEvents]) => (
          <Turn key={id} command={commands[id]} events={itsEvents}>
            {cards((commandId) => commandId === id)}
          </Turn>
        ))}
        {cards((commandId) => !turns.has(commandId))}
      </div>
    </div>
  );
}

function Advice({ hasAgent }: { hasAgent: boolean }): ReactNode {
  return (
    <>
      <MessagesSquare />
      <h2>{hasAgent ? 'Your agent is here' : 'Write with your own agent'}</h2>
      <p>
        {hasAgent
          ? 'Select a line and say what you want below. You will see every step, and every change that it makes.'
          : 'Invite Claude, Codex or any MCP client with the button above. It can do only what you allow.'}
      </p>
    </>
  );
}
