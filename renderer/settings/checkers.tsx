import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Checker, ListedChecker } from '../../shared/contract/checkers.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button, Checkbox, FieldGroup, Select, TextField } from '../ui/index.ts';

const READS = [
  { value: 'prose', label: 'Prose and notes' },
  { value: 'theme', label: 'The theme' },
] as const;
const WORK = { prose: 'Checks prose and notes as they change.', theme: 'Checks theme.css as it changes.' };

export function Checkers(): ReactNode {
  const [checkers, setCheckers] = useState<ListedChecker[]>([]);
  const [isAdding, setIsAdding] = useState(false);
  useEffect(() => void ask('checkers').then(setCheckers, report), []);

  function turn(name: string, isOn: boolean): void {
    setCheckers(checkers.map((checker) => (checker.name === name ? { ...checker, isOn } : checker)));
    ask('switchChecker', { name, isOn }).catch(report);
  }

  async function add(checker: Checker): Promise<void> {
    setCheckers(await ask('addChecker', checker));
    setIsAdding(false);
  }

  return (
    <section className="settings-section">
      <FieldGroup label="Outside checkers">
        {checkers.map(({ name, reads, lack, isOn, isOwn }) => (
          <div key={name} className="settings-checker">
            <Checkbox
              label={name}
              description={lack ?? WORK[reads]}
              isSelected={isOn}
              onChange={(to) => turn(name, to)}
            />
            {isOwn && (
              <Button
                aria-label={`Remove ${name}`}
                onPress={() => void ask('removeChecker', { name }).then(setCheckers, report)}
              >
                Remove
              </Button>
            )}
          </div>
        ))}
      </FieldGroup>
      {isAdding ? (
        <NewChecker onAdd={add} onCancel={() => setIsAdding(false)} />
      ) : (
        <div className="settings-row">
          <Button onPress={() => setIsAdding(true)}>Add a checker…</Button>
        </div>
      )}
    </section>
  );
}

function NewChecker({
  onAdd,
  onCancel,
}: {
  onAdd: (checker: Checker) => Promise<void>;
  onCancel: () => void;
}): ReactNode {
  const [name, setName] = useState('');
  const [command, setCommand] = useState('');
  const [marker, setMarker] = useState('');
  const [reads, setReads] = useState<Checker['reads']>('prose');
  const [trouble, setTrouble] = useState<string>();
  const [program, ...args] = command.match(/(?:"[^"]+"|[^\s"])+/g)?.map((word) => word.replaceAll('"', '')) ?? [];
  const form = useRef<HTMLFormElement>(null);
  // It opens at the foot of a dialog that scrolls.
  useEffect(() => {
    form.current?.scrollIntoView({ block: 'nearest' });
  }, [trouble]);
  return (
    <form
      ref={form}
      className="settings-new-checker"
      onSubmit={(event) => {
        event.preventDefault();
        onAdd({ name, program: program!, args, markers: [marker], reads }).catch(({ message }: Error) =>
          setTrouble(message),
        );
      }}
    >
      <TextField label="Name" maxLength={40} value={name} onChange={setName} />
      <TextField
        label="Command"
        placeholder="my-checker --stdio"
        spellCheck={false}
        value={command}
        onChange={setCommand}
      />
      <TextField
        label="Marker file"
        placeholder=".my-checker.toml"
        spellCheck={false}
        value={marker}
        onChange={setMarker}
      />
      <Select label="Checks" options={READS} value={reads} onChange={setReads} />
      <p className="settings-note">
        It will run in every project that holds the marker file. Add none that runs code named by a project.
      </p>
      {trouble && <p role="alert">{trouble}</p>}
      <div className="settings-row">
        <Button type="submit" isDisabled={!name.trim() || !program || !marker.trim()}>
          Add
        </Button>
        <Button onPress={onCancel}>Cancel</Button>
      </div>
    </form>
  );
}
