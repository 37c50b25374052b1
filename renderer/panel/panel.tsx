import { Layers, Settings, UserPlus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, IconButton } from '../ui/index.ts';
import { watchChannel } from './channel-store.ts';
import { Composer } from './composer.tsx';
import { ContextExplorer } from './context-explorer.tsx';
import { Conversation } from './conversation.tsx';
import { InviteDialog } from './invite-dialog.tsx';
import { PermissionsDialog } from './permissions.tsx';
import { Presence } from './presence.tsx';
import { Queue } from './queue.tsx';
import './panel.css';

/** Mount it afresh for each project. */
export function Panel(): ReactNode {
  const [dialog, setDialog] = useState<'invite' | 'explorer' | 'permissions'>();
  const close = () => setDialog(undefined);
  useEffect(watchChannel, []);

  return (
    <section className="panel" aria-label="Agent panel">
      <header>
        <Presence />
        <Button variant="quiet" icon={UserPlus} onPress={() => setDialog('invite')}>
          Invite agent
        </Button>
        <IconButton icon={Layers} label="Context explorer" onPress={() => setDialog('explorer')} />
        <IconButton icon={Settings} label="Permissions" onPress={() => setDialog('permissions')} />
      </header>
      <Conversation />
      <Queue />
      <Composer />
      {dialog === 'invite' && <InviteDialog onClose={close} />}
      {dialog === 'explorer' && <ContextExplorer onClose={close} />}
      {dialog === 'permissions' && <PermissionsDialog onClose={close} />}
    </section>
  );
}
