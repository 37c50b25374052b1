import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction } from '../actions.ts';
import { report } from '../notices.ts';
import { Dialog, IconButton, TextField } from '../ui/index.ts';
import './sheet.css';

interface Props {
  title: string;
  /** What one of them is called. */
  noun: string;
  example: string;
  onAdd: (name: string) => Promise<unknown>;
  children: ReactNode;
}

/** A titled list beside a sheet, with a way to add to it by name. */
export function Shelf({ title, noun, example, onAdd, children }: Props): ReactNode {
  const [name, setName] = useState<string>();
  const label = `New ${noun}`;
  const [begin, close] = [() => setName(''), () => setName(undefined)];
  useAction({ label, run: begin });

  function add(): void {
    if (!name?.trim()) return;
    close();
    onAdd(name).catch((error: unknown) => {
      report(error);
      setName(name);
    });
  }

  return (
    <section className="sheet-shelf">
      <header>
        <h2>{title}</h2>
        <IconButton icon={Plus} label={label} onPress={begin} />
      </header>
      {children}
      {name !== undefined && (
        <Dialog title={label} onClose={close} confirm={{ label: 'Add', run: add, isDisabled: !name.trim() }}>
          <form action={add}>
            <TextField label="Name" placeholder={example} maxLength={200} autoFocus value={name} onChange={setName} />
          </form>
        </Dialog>
      )}
    </section>
  );
}
