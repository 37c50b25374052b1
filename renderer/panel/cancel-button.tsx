import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { IconButton } from '../ui/index.ts';

export function CancelButton({ commandId }: { commandId: string }): ReactNode {
  const cancel = () => void ask('cancelCommand', { commandId }).catch(report);
  return <IconButton icon={X} label="Cancel command" onPress={cancel} />;
}
