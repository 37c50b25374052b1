import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { report } from '../notices.ts';
import { Dialog, IconButton } from '../ui/index.ts';

interface Props {
  label: string;
  name: string;
  onRemove: () => Promise<unknown>;
  /** What the writer should know first. */
  children: ReactNode;
}

export function Removal({ label, name, onRemove, children }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function remove(): void {
    close();
    onRemove().catch(report);
  }
  return (
    <>
      <IconButton icon={Trash2} label={label} onPress={() => setAsking(true)} />
      {isAsking && (
        <Dialog
          title={`Remove “${name}”?`}
          onClose={close}
          confirm={{ label: 'Remove', run: remove, isDangerous: true }}
        >
          {children}
        </Dialog>
      )}
    </>
  );
}
