import { Settings, UserPlus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, IconButton } from '../ui/index.ts';
import { useChannel, watchChannel } from './channel-store.ts';
import { Composer } from './composer.tsx';
import { Conversation } from './conversation.tsx';
import { InviteDialog } from './invite-dialog.tsx';
import { PermissionsDialog } from './permissions.tsx';
import './panel.css';

/** Mount it afresh for each project. */
export function Panel(): ReactNode {
  const [dialog, setDialog] = useState<'invite' | 'permissions'>();
  const close = () => setDialog(undefined);
  useEffect(watchChannel, []);

  return (
    <section className="panel" aria-label="Agent panel">
      <header>
        <Presence />
        <Button variant="quiet" icon={UserPlus} onPress={() => setDialog('invite')}>
          Invite agent
        </Button>
        <IconButton icon={Settings} label="Permissions" onPress={() => setDialog('permissions')} />
      </header>
      <Conversation />
      <Composer />
      {dialog === 'invite' && <InviteDialog onClose={close} />}
      {dialog === 'permissions' && <PermissionsDialog onClose={close} />}
    </section>
  );
}

function Presence(): ReactNode {
  const open = useChannel((channel) => channel.open);
  const seats = useChannel((channel) => channel.seats);
  // Every new chat takes a new seat, so the silent ones matter only while there is no other.
  const present = seats.filter(({ presence }) => presence !== 'silent');
  const shown = present.length > 0 ? present : seats.slice(-1);
  return (
    <div className="presence" role="status">
      {shown.map(({ id, agent, presence }) => (
        <span key={id} data-presence={presence}>
          <bdi className="truncated">{agent}</bdi> {presence}
        </span>
      ))}
      {shown.length === 0 && <span>{open ? 'Waiting for an agent to join' : 'No agent yet'}</span>}
    </div>
  );
}
