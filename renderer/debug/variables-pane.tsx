import { Eye } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Pause, Variable, Variables } from '../../shared/contract/debug.ts';
import { ask } from '../bridge.ts';
import { attempt } from '../commands.ts';
import { IconButton, TextField } from '../ui/index.ts';
import { useDebugger } from './debugger.ts';

const MAX_ROWS = 40;

export function VariablesPane({ pause }: { pause: Pause }): ReactNode {
  const frame = useDebugger((state) => state.frame);
  const [outer, setOuter] = useState<Variables>();
  const [filter, setFilter] = useState('');
  useEffect(() => {
    if (frame > 0) attempt(() => ask('debugVariables', frame).then(setOuter));
  }, [pause, frame]);
  const { locals, globals, stage } = (frame > 0 && outer) || pause.variables;
  const matching = globals.filter(({ name }) => name.toLowerCase().includes(filter.trim().toLowerCase()));
  const field = ({ name, value }: Variable) => (
    <TextField
      label={name}
      value={value}
      maxLength={1000}
      onCommit={(typed) => ask('debugSet', { name, value: typed, frame })}
    />
  );
  return (
    <>
      <Scope title="In this scene" variables={locals} row={field} />
      {globals.length > MAX_ROWS && (
        <TextField label={`Find among ${globals.length} variables`} value={filter} onChange={setFilter} />
      )}
      <Scope
        title="In the whole story"
        variables={matching.slice(0, MAX_ROWS)}
        row={(variable) => (
          <>
            {field(variable)}
            <Watch name={variable.name} />
          </>
        )}
      />
      <Scope
        title="On stage"
        variables={stage}
        row={({ name, value }) => (
          <p className="field">
            <bdi>{name}</bdi>
            <bdi>{value}</bdi>
          </p>
        )}
      />
      <Evaluate pause={pause} frame={frame} />
    </>
  );
}

interface ScopeProps {
  title: string;
  variables: Variable[];
  row: (variable: Variable) => ReactNode;
}

function Scope({ title, variables, row }: ScopeProps): ReactNode {
  if (variables.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {variables.map((variable) => (
        <div key={variable.name} className="debug-row">
          {row(variable)}
        </div>
      ))}
    </section>
  );
}

function Watch({ name }: { name: string }): ReactNode {
  const watched = useDebugger((state) => state.watched.includes(name));
  return (
    <IconButton
      icon={Eye}
      label={`Break when ${name} changes`}
      aria-pressed={watched}
      onPress={() => attempt(() => ask('watchVariable', { name, watched: !watched }))}
    />
  );
}

/** The expression is worked out again at each pause. */
function Evaluate({ pause, frame }: { pause: Pause; frame: number }): ReactNode {
  const [expression, setExpression] = useState('');
  const [result, setResult] = useState('');
  useEffect(() => {
    if (!expression.trim()) return;
    ask('debugEvaluate', { expression, frame }).then(setResult, (error: Error) => setResult(error.message));
  }, [expression, pause, frame]);
  return (
    <div className="debug-evaluate">
      <TextField
        label="Work out"
        placeholder="Such as trust > 2"
        value={expression}
        maxLength={1000}
        onCommit={setExpression}
      />
      <output dir="auto">{expression.trim() && result}</output>
    </div>
  );
}
