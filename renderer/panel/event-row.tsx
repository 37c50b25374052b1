import { Ban, Check, CircleAlert, Clock, LoaderCircle, type LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { ChannelEvent, ToolStatus } from '../../shared/contract/channel.ts';
import { Reply } from './reply.tsx';

const STEPS: Record<ToolStatus, { icon: LucideIcon; word: string }> = {
  running: { icon: LoaderCircle, word: 'Running' },
  pending: { icon: Clock, word: 'Waiting' },
  done: { icon: Check, word: 'Finished' },
  error: { icon: CircleAlert, word: 'Error' },
  conflict: { icon: CircleAlert, word: 'Conflict' },
  blocked: { icon: Ban, word: 'Blocked' },
  rejected: { icon: Ban, word: 'Rejected' },
};

export const EventRow = memo(function EventRow({ event }: { event: ChannelEvent }): ReactNode {
  switch (event.type) {
    case 'command':
      return null;
    case 'tool':
      return <Step {...event} />;
    case 'status':
    case 'answer':
    case 'notice':
      return (
        <p className={`said-${event.type}`} dir="auto">
          {event.text}
        </p>
      );
    case 'question':
    case 'result':
    case 'error':
      return (
        <div className="reply">
          <bdi className="reply-author">{event.agent}</bdi>
          <Reply text={event.text} />
        </div>
      );
  }
});

function Step({ tool, label, status, text }: ChannelEvent & { type: 'tool' }): ReactNode {
  const { icon: Icon, word } = STEPS[status];
  const isUsual = status === 'done' || status === 'running';
  return (
    <div className="step" data-status={status}>
      <Icon role="img" aria-label={word} />
      <span className="truncated" title={label}>
        {label}
      </span>
      {!isUsual && <b aria-hidden>{word}</b>}
      <code>{tool}</code>
      {text && <p>{text}</p>}
    </div>
  );
}
