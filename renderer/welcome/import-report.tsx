import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Report } from '../../shared/import/imported.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { counted } from '../../shared/counted.ts';
import { Button, Dialog } from '../ui/index.ts';

const MAX_LISTED = 500;

const useImport = create<{ outcome?: Report }>(() => ({}));

export async function importProject(): Promise<void> {
  useImport.setState({ outcome: await ask('importProject') });
}

export function ImportReport(): ReactNode {
  const { outcome } = useImport();
  if (!outcome) return null;
  const { statements, skipped, notes } = outcome;
  const close = () => useImport.setState({ outcome: undefined });
  const copy = () => {
    const text = skipped.map(({ file, line, reason }) => `${file}:${line}: ${reason}`).join('\n');
    ask('copyText', { text }).catch(report);
  };
  const actions = (
    <>
      {skipped.length > 0 && <Button onPress={copy}>Copy the list</Button>}
      <Button variant="primary" autoFocus onPress={close}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Your game is imported" wide={skipped.length > 0} onClose={close} actions={actions}>
      <p>
        {counted(statements, 'statement')} came over, with {counted(skipped.length, 'line')} skipped. The original is
        unchanged.
      </p>
      {skipped.length > 0 && (
        <dl className="import-skipped">
          {skipped.slice(0, MAX_LISTED).map(({ file, line, reason }, index) => (
            <div key={index}>
              <dt>
                {file}, line {line}
              </dt>
              <dd>{reason}</dd>
            </div>
          ))}
        </dl>
      )}
      {skipped.length > MAX_LISTED && <p>These are the first {MAX_LISTED}. Copy the list to see them all.</p>}
      {notes.map((note) => (
        <p key={note} className="import-note">
          {note}
        </p>
      ))}
    </Dialog>
  );
}
