import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Context } from '../../shared/contract/channel.ts';
import { ask } from '../bridge.ts';
import { useWorkspace, type Workspace } from '../store.ts';
import { useChannel } from './channel-store.ts';
import { ContextChip } from './context-chip.tsx';
import { MessageBox } from './message-box.tsx';

const PAGES: Record<Workspace['tab'], string> = { script: 'Script' };

function contextOf({ tab, file, scene, caret, selection }: Workspace): Context {
  return { page: PAGES[tab], file, scene, line: caret.line, selection };
}

export function Composer(): ReactNode {
  const context = useWorkspace(useShallow(contextOf));
  const mayRead = useChannel(({ permissions }) => permissions.scopes.read);
  return (
    <MessageBox
      label="Message to agent"
      placeholder="Ask for a change, a scene or a second opinion…"
      action="Send"
      onSubmit={(text) => ask('sendCommand', { text, context: mayRead ? context : {} })}
    >
      {mayRead ? <ContextChip context={context} /> : <span className="context-chip">Only your message is shared</span>}
    </MessageBox>
  );
}
