import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { NoticeStack } from './notice-stack.tsx';
import { SignInDialog } from './panel/sign-in-dialog.tsx';
import { SettingsDialog } from './settings/settings-dialog.tsx';
import { useWorkspace } from './store.ts';
import { Welcome } from './welcome/welcome.tsx';
import { Workspace } from './workspace/workspace.tsx';

export function showApp(): void {
  createRoot(document.getElementById('app')!).render(<App />);
}

function App(): ReactNode {
  const started = useWorkspace((state) => state.started);
  const id = useWorkspace((state) => state.project?.id);
  if (!started) return null;
  return (
    <>
      {id === undefined ? <Welcome /> : <Workspace key={id} />}
      <SettingsDialog />
      <SignInDialog />
      <NoticeStack />
    </>
  );
}
