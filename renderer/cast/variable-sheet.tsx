import { type ReactNode, startTransition, useOptimistic } from 'react';
import type { Uses } from '../../shared/contract/structure.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Variable } from '../../shared/story/answers.ts';
import type { Value } from '../../shared/story/nodes.ts';
import { unescape } from '../../shared/story/syntax/read-token.ts';
import { ask } from '../bridge.ts';
import { notify, report } from '../notices.ts';
import { Checkbox, Select, TextField } from '../ui/index.ts';
import { ImpactSection } from '../graph/impact.tsx';
import { DeclarationHead, UseSection, useUses } from './declaration-head.tsx';
import { change } from './use-cast.ts';

const TYPES = [
  { value: 'number', label: 'Number' },
  { value: 'boolean', label: 'Yes or no' },
  { value: 'string', label: 'Text' },
] as const;
const BLANKS = { number: 0, boolean: false, string: '' };
const ANSWERS = [
  { value: 'false', label: 'No' },
  { value: 'true', label: 'Yes' },
];

export function VariableSheet({ variable }: { variable: Variable }): ReactNode {
  const { name, type = 'number', value } = variable;
  const uses = useUses('variable', name);
  const [persistent, showPersistent] = useOptimistic(variable.persistent);
  const set = (fields: { value?: Value; persistent?: boolean }) =>
    change(() => ask('setVariable', { name, ...fields }));
  async function hold(to: keyof typeof BLANKS): Promise<void> {
    await set({ value: BLANKS[to] });
    if (value === JSON.stringify(BLANKS[type])) return;
    const before = ANSWERS.find((answer) => answer.value === value)?.label ?? value;
    notify({
      tone: 'info',
      text: `The first value of “${name}” was ${before}, and is now reset. Undo brings it back.`,
    });
  }
  return (
    <>
      <DeclarationHead kind="variable" name={name} title={name} uses={uses} />
      <div className="sheet-fields">
        <TextField
          label="Variable name"
          value={name}
          onCommit={(to) => change(() => ask('rename', { target: { kind: 'variable', name }, to }))}
        />
        <Select label="Holds" options={TYPES} value={type} onChange={(to) => void hold(to).catch(report)} />
        {type === 'boolean' ? (
          <Select
            label="First value"
            options={ANSWERS}
            value={value}
            onChange={(answer) => void set({ value: answer === 'true' }).catch(report)}
          />
        ) : (
          <TextField
            label="First value"
            value={type === 'string' ? unescape(value.replace(/^"|"$/g, '')) : value}
            onCommit={(text) => set({ value: type === 'string' ? text : numberIn(text) })}
          />
        )}
      </div>
      <Checkbox
        label="Keep between playthroughs"
        description="A new game begins with the value that the last one left."
        isSelected={persistent}
        onChange={(isKept) =>
          startTransition(async () => {
            showPersistent(isKept);
            await set({ persistent: isKept }).catch(report);
          })
        }
      />
      <UseSection title="Where it is set" uses={uses && only('write', uses)} none="No line changes it yet." />
      <UseSection title="Where it is read" uses={uses && only('read', uses)} none="Nothing depends on it yet." />
      {uses && uses.total > uses.references.length && (
        <p className="sheet-hint">
          These are the first {uses.references.length.toLocaleString()} of its {uses.total.toLocaleString()} uses.
        </p>
      )}
      <ImpactSection target={{ kind: 'variable', name }} />
    </>
  );
}

function only(role: 'read' | 'write', uses: Uses): Uses {
  const references = uses.references.filter((reference) => reference.role === role);
  return { references, total: references.length };
}

function numberIn(typed: string): number {
  // Arabic and Urdu digits end in their value, as ours do. NFKC takes care of full-width ones.
  const text = typed.normalize('NFKC').replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  if (/^\s*[-+]?(?:\d+\.?\d*|\.\d+)\s*$/.test(text)) return Number(text);
  throw new Refusal(`“${typed}” is not a number. Write one like 3 or -0.5, or let the variable hold text.`);
}
