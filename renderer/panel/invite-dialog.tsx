import { type ReactNode, useId, useState } from 'react';
import type { Connections, PublicState } from '../../shared/contract/connections.ts';
import { useConnections } from '../settings/connections.ts';
import { openSettings } from '../settings/settings-state.ts';
import { Button, Dialog } from '../ui/index.ts';
import { CLIENTS } from './client-set-up.tsx';
import { CopyButton } from './copy-button.tsx';
import { PermissionFields } from './permissions.tsx';
import { useStartPrompt } from './use-start-prompt.ts';
import './dialogs.css';

const LAST_CLIENT = 'invited-client';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const connections = useConnections();
  if (!connections) return null;

  return (
    <Dialog title="Invite an agent" wide onClose={onClose} actions={<Button onPress={onClose}>Done</Button>}>
      {connections instanceof Error ? (
        <p role="alert">{connections.message}</p>
      ) : (
        <div className="invite">
          <PermissionFields />
          <Steps connections={connections} />
        </div>
      )}
    </Dialog>
  );
}

function Steps({ connections }: { connections: Connections }): ReactNode {
  const id = useId();
  const [name, setName] = useState(() => localStorage.getItem(LAST_CLIENT));
  const client = CLIENTS.find((known) => known.name === name) ?? CLIENTS[0]!;
  const address = client.isWeb ? connections.public.address : connections.address;

  function choose(chosen: string): void {
    localStorage.setItem(LAST_CLIENT, chosen);
    setName(chosen);
  }

  return (
    <div className="invite-steps">
      <div className="invite-client">
        <label htmlFor={id}>Your agent</label>
        <select id={id} className="text-box" value={client.name} onChange={(event) => choose(event.target.value)}>
          {CLIENTS.map((known) => (
            <option key={known.name}>{known.name}</option>
          ))}
        </select>
      </div>
      <div className="invite-set-up">
        {address ? client.setUp(address, connections) : <NoAddress name={client.name} {...connections.public} />}
      </div>
      {address && !client.hasNoChat && <StartPrompt key={address} isPublic={client.isWeb ?? false} />}
    </div>
  );
}

function NoAddress({ name, setting, trouble }: PublicState & { name: string }): ReactNode {
  const state = setting.mode === 'off' ? 'Turn one on in the settings.' : (trouble ?? 'The tunnel is opening…');
  return (
    <>
      <p>
        {name} runs on the web, so it needs a public address to reach this computer. {state}
      </p>
      <Button variant="primary" onPress={openSettings}>
        Set a public address…
      </Button>
    </>
  );
}

function StartPrompt({ isPublic }: { isPublic: boolean }): ReactNode {
  const id = useId();
  const prompt = useStartPrompt(isPublic);
  if (!prompt) return null;
  return (
    <>
      <label htmlFor={id}>Start prompt</label>
      <p>Paste this into a chat with your agent. Keep its code to yourself.</p>
      <textarea id={id} className="text-box" readOnly value={prompt} />
      <CopyButton variant="primary" text={() => prompt}>
        Copy prompt
      </CopyButton>
    </>
  );
}
