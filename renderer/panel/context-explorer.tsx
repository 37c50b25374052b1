import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../shared/counted.ts';
import type { Mode } from '../../shared/runner/tiers.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button, Dialog, Select } from '../ui/index.ts';
import type { ContextCosts, Cost } from './context-costs.ts';
import './context-explorer.css';
import './dialogs.css';

const MODE_OPTIONS: { value: Mode; label: string }[] = [
  { value: 'edit', label: 'Edit' },
  { value: 'review', label: 'Review (only reads)' },
];

const PROVIDER_OPTIONS: { value: ContextCosts['provider']; label: string }[] = [
  { value: 'anthropic', label: 'Anthropic' },
  { value: 'openai', label: 'OpenAI-compatible' },
];

const total = (costs: Cost[]) => costs.reduce((sum, { tokens }) => sum + tokens, 0);

/** The tokenizer is large, so it lives in a thread of its own, and only for as long as the counting takes. */
function useCosts(): ContextCosts[] | undefined {
  const [costs, setCosts] = useState<ContextCosts[]>();
  useEffect(() => {
    const worker = new Worker(new URL('./costs-worker.ts', import.meta.url));
    worker.addEventListener('error', () => report('The tokens could not be counted. Open the explorer again.'));
    worker.addEventListener('message', ({ data }: MessageEvent<ContextCosts[]>) => {
      worker.terminate();
      setCosts(data);
    });
    ask('runnerTools').then((tools) => worker.postMessage(tools, []), report);
    return () => worker.terminate();
  }, []);
  return costs;
}

export function ContextExplorer({ onClose }: { onClose: () => void }): ReactNode {
  const [mode, setMode] = useState<Mode>('edit');
  const [provider, setProvider] = useState<ContextCosts['provider']>('anthropic');
  const costs = useCosts()?.find((known) => known.mode === mode && known.provider === provider);
  return (
    <Dialog title="Context explorer" wide onClose={onClose} actions={<Button onPress={onClose}>Done</Button>}>
      <p className="dialog-lead">
        What <code>greenroom agent</code> sends a model before your command, in o200k tokens. A provider’s own count
        will differ.
      </p>
      <div className="explorer">
        <Select label="Mode" options={MODE_OPTIONS} value={mode} onChange={setMode} />
        <Select label="Provider" options={PROVIDER_OPTIONS} value={provider} onChange={setProvider} />
        {costs ? <Tiers costs={costs} /> : <p role="status">Counting…</p>}
      </div>
    </Dialog>
  );
}

function Tiers({ costs: { resident, system, index, withheld } }: { costs: ContextCosts }): ReactNode {
  return (
    <>
      <div>
        <Tier title="Resident tools" costs={resident} />
        <Tier title="System text" costs={[system]}>
          {index && (
            <>
              <p>It ends with the index of the withheld tools, {counted(index.tokens, 'token')}:</p>
              <pre>{index.text}</pre>
            </>
          )}
        </Tier>
      </div>
      <Tier title="Withheld schemas" costs={withheld}>
        {withheld.length === 0 && <p>None. This provider cannot add a tool later without spoiling its cache.</p>}
      </Tier>
    </>
  );
}

function Tier({ title, costs, children }: { title: string; costs: Cost[]; children?: ReactNode }): ReactNode {
  return (
    <section aria-label={title}>
      <h3>
        {title} <span>{counted(total(costs), 'token')}</span>
      </h3>
      {costs.map(({ name, text, tokens }) => (
        <details key={name}>
          <summary>
            {name} <span>{tokens.toLocaleString('en')}</span>
          </summary>
          <pre>{text}</pre>
        </details>
      ))}
      {children}
    </section>
  );
}
