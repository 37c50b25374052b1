import { ArrowDown, MessagesSquare } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { report } from '../notices.ts';
import { Button, IconButton } from '../ui/index.ts';
import { loadEarlier, useChannel } from './channel-store.ts';
import { Decisions } from './decisions.tsx';
import { Turn } from './turn.tsx';
import { turnsOf } from './turns.ts';
import './conversation.css';

const FOOT_PX = 24;

export function Conversation(): ReactNode {
  const { loaded, events, commands, approvals, more, seats, isAtFoot } = useChannel();
  const log = useRef<HTMLDivElement>(null);
  // The column is reversed, so 0 is its foot. There it stays by itself as rows arrive, and anywhere else it holds still.
  const goToFoot = () => log.current?.scrollTo({ top: 0 });
  const latestRequest = events.findLast(({ type, commandId }) => type === 'command' && !commands[commandId ?? '']?.own);
  useEffect(() => {
    if (latestRequest) log.current?.scrollTo({ top: 0 });
  }, [latestRequest]);

  function followScroll({ scrollTop }: HTMLElement): void {
    if (scrollTop > -FOOT_PX !== isAtFoot) useChannel.setState({ isAtFoot: !isAtFoot });
  }

  const [first] = events;
  const turns = turnsOf(events, commands);
  const isBlank =
    !more && approvals.length === 0 && turns.every((turn) => !turn.command && turn.events[0]?.type === 'notice');
  if (!first || isBlank)
    return <div className="conversation-empty">{loaded && <Advice hasAgent={seats.length > 0} />}</div>;

  return (
    <div
      className="conversation"
      ref={log}
      role="log"
      aria-label="Conversation"
      tabIndex={0}
      onScroll={({ currentTarget }) => followScroll(currentTarget)}
    >
      <div>
        {more && (
          <Button variant="quiet" className="earlier" onPress={() => void loadEarlier(first.id).catch(report)}>
            Show earlier
          </Button>
        )}
        {turns.map((turn) => (
          <Turn key={turn.id} command={turn.command} events={turn.events} />
        ))}
        <div className="conversation-foot">
          {!isAtFoot && <IconButton icon={ArrowDown} label="Jump to latest" onPress={goToFoot} />}
          <Decisions />
        </div>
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
