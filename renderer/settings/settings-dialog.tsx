import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button, Dialog, IconButton } from '../ui/index.ts';
import { Appearance } from './appearance.tsx';
import { Checkers } from './checkers.tsx';
import { useConnections } from './connections.ts';
import { PublicAddress } from './public-address.tsx';
import { SignedInClients } from './signed-in-clients.tsx';
import './settings.css';

const useIsOpen = create(() => false);
const close = () => useIsOpen.setState(false);

export function openSettings(): void {
  useIsOpen.setState(true);
}

export function SettingsButton(): ReactNode {
  return <IconButton icon={SlidersHorizontal} label="Settings" className="settings-button" onPress={openSettings} />;
}

export function SettingsDialog(): ReactNode {
  return (
    useIsOpen() && (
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
