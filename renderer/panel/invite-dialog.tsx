import { type ReactNode, useEffect, useId, useState } from 'react';
import type { Invitation } from '../../shared/contract/panel.ts';
import { ask } from '../bridge.ts';
import { Button, Dialog } from '../ui/index.ts';
import { CopyButton } from './copy-button.tsx';
import { PermissionFields } from './permissions.tsx';
import './dialogs.css';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [invitation, setInvitation] = useState<Invitation | Error>();
  useEffect(() => void ask('invite').then(setInvitation, setInvitation), []);
  if (!invitation) return null;

  return (
    <Dialog title="Invite an agent" wide onClose={onClose} actions={<Button onPress={onClose}>Done</Button>}>
      {invitation instanceof Error ? (
        <p role="alert">{invitation.message}</p>
      ) : (
        <div className="invite">
          <PermissionFields />
          <Steps {...invitation} />
        </div>
      )}
    </Dialog>
  );
}

function Steps({ address, prompt }: Invitation): ReactNode {
  const id = useId();
  return (
    <div className="invite-steps">
      <h3>Server address</h3>
      <p>The first time, add this to your agent as an MCP server.</p>
      <div className="invite-address">
        <code className="text-box">{address}</code>
        <CopyButton text={() => address}>Copy address</CopyButton>
      </div>
      <label htmlFor={id}>Start prompt</label>
      <p>Paste this into a chat with your agent. Keep its code to yourself.</p>
      <textarea id={id} className="text-box" readOnly value={prompt} />
      <CopyButton variant="primary" text={() => prompt}>
        Copy prompt
      </CopyButton>
    </div>
  );
}
