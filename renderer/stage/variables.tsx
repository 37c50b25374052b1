import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import type { Value } from '../../shared/runtime/program.ts';
import { Refusal } from '../../shared/refusal.ts';
import { Button, Select, TextField } from '../ui/index.ts';
import type { Director } from './director.ts';

const MAX_ROWS = 30;
const YES_OR_NO = [
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];

/** The story's variables, to watch and to set. */
export function Variables({ director }: { director: Director }): ReactNode {
  const { variables = new Map<string, Value>(), chosen, playing } = useStore(director.status);
  const [filter, setFilter] = useState('');
  const rows = [...variables].filter(([name]) => name.toLowerCase().includes(filter.trim().toLowerCase()));
  const hint = playing ? 'Changes take effect at once.' : 'Play from this line begins with these values.';
  return (
    <section className="stage-variables" aria-label="Variables in play">
      <header>
        <p>{variables.size > 0 ? hint : 'No variables here. Add one in Cast, and pick a line of a scene.'}</p>
        {!playing && chosen.size > 0 && (
          <Button variant="quiet" onPress={() => director.choose(new Map())}>
            Reset
          </Button>
        )}
      </header>
      {(variables.size > MAX_ROWS || filter) && (
        <TextField label={`Find among ${variables.size} variables`} value={filter} onChange={setFilter} />
      )}
      {rows.slice(0, MAX_ROWS).map(([name, value]) => (
        <ValueField key={name} name={name} value={value} set={(to) => director.setVariable(name, to)} />
      ))}
    </section>
  );
}

function ValueField({ name, value, set }: { name: string; value: Value; set: (value: Value) => void }): ReactNode {
  if (typeof value === 'boolean') {
    return <Select label={name} options={YES_OR_NO} value={String(value)} onChange={(to) => set(to === 'true')} />;
  }
  function commit(typed: string): void {
    if (typeof value === 'string') return set(typed);
    if (!typed.trim() || !Number.isFinite(Number(typed)))
      throw new Refusal(`“${name}” holds a number, such as 3 or 0.5.`);
    set(Number(typed));
  }
  return <TextField label={name} value={String(value)} maxLength={1000} onCommit={commit} />;
}
