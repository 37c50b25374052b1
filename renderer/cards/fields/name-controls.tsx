import type { ReactNode } from 'react';
import { Refusal } from '../../../shared/refusal.ts';
import { quoted, toName, UNPICKED } from '../../../shared/story/spelling.ts';
import { typeOf } from '../../../shared/story/types.ts';
import { ask } from '../../bridge.ts';
import { typingLanded, useWorkspace } from '../../store.ts';
import { spellValue } from './condition.ts';
import type { ControlProps } from './control.ts';
import { Entry } from './entry.tsx';
import { TYPES, VariablePicker } from './name-pickers.tsx';
import { openScenes } from './open-scene.ts';

function caretScene(): string {
  return openScenes().find(({ holdsCaret }) => holdsCaret)?.name ?? '';
}

/** The name that a line declares. Whatever refers to it follows. */
export function DeclaredEditor({ field, text, parsed: { kind }, put }: ControlProps): ReactNode {
  const name = text!.normalize();
  async function rename(to: string): Promise<void> {
    if (to.trim() === '') throw new Refusal('It needs a name.');
    if (to === name) return;
    if (name === UNPICKED) return put(toName(to));
    const target =
      kind === 'label'
        ? { kind, name, scene: caretScene() }
        : { kind: kind === 'scene' || kind === 'character' ? kind : ('variable' as const), name };
    await typingLanded();
    const { file, caret } = useWorkspace.getState();
    await ask('rename', { target, to, at: { file: file!, line: caret.line } });
  }
  return (
    <Entry
      label={field.label}
      value={name === UNPICKED ? '' : name}
      hint="Every line that uses it follows."
      onEnter={rename}
    />
  );
}

/** Readers see only an ending's title, so the first name that it is given is its title too. */
export function EndingEditor({ field, text, parsed, put }: ControlProps): ReactNode {
  const isBare = parsed.kind === 'end' && !parsed.name && parsed.title === undefined;
  function take(entered: string): void {
    const typed = entered.trim();
    if (typed === '') return put(undefined);
    put(toName(typed), isBare ? { title: quoted(typed) } : {});
  }
  return <Entry label={field.label} value={text ?? ''} onEnter={take} />;
}

export function ParametersEditor({ field, parsed, put }: ControlProps): ReactNode {
  if (parsed.kind !== 'scene') return null;
  const [scene, before] = [parsed.name.text, parsed.parameters.map(({ text }) => text)];
  async function take(typed: string): Promise<void> {
    const words = typed
      .split(/[,،、]/)
      .map((word) => word.trim())
      .filter(Boolean);
    const names = words.map((word) => (before.includes(word) ? word : toName(word)));
    const changed = names.filter((name, index) => name !== before[index]);
    if (names.length !== before.length || changed.length !== 1)
      return put(names.length > 0 ? `(${names.join(', ')})` : undefined);
    await typingLanded();
    const name = before.find((old, index) => old !== names[index])!;
    await ask('rename', { target: { kind: 'parameter', scene, name }, to: changed[0]! });
  }
  return (
    <Entry
      label={field.label}
      value={before.join(', ')}
      hint="Names with commas between them. A call gives each its value."
      onEnter={take}
    />
  );
}

export function VariableEditor({ text, parsed, put }: ControlProps): ReactNode {
  return (
    <VariablePicker
      current={text}
      only={parsed.kind === 'ask' ? 'string' : undefined}
      onPick={(name, type) => {
        // A value of another type would be an error from the start.
        const fits = parsed.kind !== 'set' || !type || (typeOf(parsed.value) ?? type) === type;
        put(name, fits ? {} : { operator: '=', value: spellValue(type === 'boolean' || TYPES[type].blank) });
      }}
    />
  );
}
