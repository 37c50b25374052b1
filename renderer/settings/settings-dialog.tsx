import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Dialog, IconButton } from '../ui/index.ts';
import { Appearance } from './appearance.tsx';
import { Checkers } from './checkers.tsx';
import { useConnections } from './connections.ts';
import { PublicAddress } from './public-address.tsx';
import { openSettings, useSettingsAreOpen } from './settings-state.ts';
import { SignedInClients } from './signed-in-clients.tsx';
import './settings.css';

const close = () => useSettingsAreOpen.setState(false);

export function SettingsButton(): ReactNode {
  return <IconButton icon={SlidersHorizontal} label="Settings" className="settings-button" onPress={openSettings} />;
}

export function SettingsDialog(): ReactNode {
  return (
    useSettingsAreOpen() && (
      <Dialog title="Settings" onClose={close} actions={<Button onPress={close}>Done</Button>}>
        <Appearance />
        <ConnectionSections />
        <Checkers />
      </Dialog>
    )
  );
}

function ConnectionSections(): ReactNode {
  const connections = useConnections();
  if (connections instanceof Error) return <p role="alert">{connections.message}</p>;
  return (
    connections && (
      <>
        <SignedInClients clients={connections.clients} />
        <PublicAddress {...connections.public} />
      </>
    )
  );
}
