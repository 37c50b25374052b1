import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TestResult } from '../../shared/playtest/story-tests/run-test.ts';
import { ask } from '../bridge.ts';
import { Button, Dialog, IconButton, TextField } from '../ui/index.ts';

export function TestDialog({ test, onClose }: { test: TestResult; onClose: () => void }): ReactNode {
  const [name, setName] = useState(test.name);
  const [ending, setEnding] = useState(test.ending ?? '');
  const [conditions, setConditions] = useState(test.conditions.length > 0 ? test.conditions : ['']);
  const [refusal, setRefusal] = useState<string>();

  function save(): void {
    const expectations = { ending: ending.trim(), conditions: conditions.filter((condition) => condition.trim()) };
    ask('changeStoryTest', { file: test.file, name, ...expectations }).then(onClose, ({ message }: Error) =>
      setRefusal(message),
    );
  }

  return (
    <Dialog title="What this test expects" onClose={onClose} confirm={{ label: 'Save', run: save }}>
      <div className="playtest-form">
        <TextField label="Name" value={name} onChange={setName} />
        <TextField label="Ending" placeholder="Any, or none" value={ending} onChange={setEnding} />
        {conditions.map((condition, at) => (
          <div className="playtest-condition" key={at}>
            <TextField
              label={`Condition ${at + 1}`}
              placeholder="trust > 3"
              spellCheck={false}
              value={condition}
              onChange={(typed) => setConditions(conditions.with(at, typed))}
            />
            <IconButton
              icon={X}
              label={`Drop condition ${at + 1}`}
              onPress={() => setConditions(conditions.toSpliced(at, 1))}
            />
          </div>
        ))}
        <Button variant="quiet" icon={Plus} onPress={() => setConditions([...conditions, ''])}>
          Add a condition
        </Button>
        {refusal && (
          <p role="alert" className="playtest-failed">
            {refusal}
          </p>
        )}
      </div>
    </Dialog>
  );
}
