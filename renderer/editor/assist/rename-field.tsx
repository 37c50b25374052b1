import { type ReactNode, useState } from 'react';
import type { NameAt } from '../../../shared/story/assist/answers.ts';
import { ask } from '../../bridge.ts';

interface Props {
  name: NameAt;
  /** Of two declarations of one name, this one is then renamed alone. */
  isDeclaration: boolean;
  onDone: () => void;
}

/** A name that is refused stays in the field, with the reason below it. */
export function RenameField({ name: { target, file, line }, isDeclaration, onDone }: Props): ReactNode {
  const [to, setTo] = useState(target.name);
  const [refusal, setRefusal] = useState<string>();
  const [isRenaming, setRenaming] = useState(false);
  return (
    <form
      className="rename-field"
      onSubmit={(event) => {
        event.preventDefault();
        if (isRenaming) return;
        setRenaming(true);
        ask('rename', { target, to, at: isDeclaration ? { file, line } : undefined }).then(onDone, (error: Error) => {
          setRenaming(false);
          setRefusal(error.message);
        });
      }}
    >
      <input
        autoFocus
        dir="auto"
        spellCheck={false}
        aria-label="New name"
        aria-invalid={refusal !== undefined}
        value={to}
        onFocus={(event) => event.target.select()}
        onChange={(event) => {
          setTo(event.target.value);
          setRefusal(undefined);
        }}
      />
      {refusal ? <p role="alert">{refusal}</p> : <p>Enter renames this {target.kind} everywhere.</p>}
    </form>
  );
}
