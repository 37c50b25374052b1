import { type ReactNode, useState } from 'react';
import type { Value, ValueType } from '../../../shared/story/nodes.ts';
import { UNPICKED } from '../../../shared/story/spelling.ts';
import { ask } from '../../bridge.ts';
import { useCast } from '../../cast/use-cast.ts';
import { typingLanded, useWorkspace } from '../../store.ts';
import { openScenes } from './open-scene.ts';
import { type Option, Picker } from './picker.tsx';

export const TYPES: Record<ValueType, { label: string; blank: Value }> = {
  number: { label: 'number', blank: 0 },
  boolean: { label: 'true or false', blank: false },
  string: { label: 'text', blank: '' },
};

export function PlacePicker({ current, onPick }: { current?: string; onPick: (place: string) => void }): ReactNode {
  const outline = useWorkspace((workspace) => workspace.outline);
  const [scenes] = useState(openScenes);
  const option = (place: string, detail: string): Option => ({
    label: place,
    detail,
    isCurrent: place === current,
    pick: () => onPick(place),
  });
  const labels = scenes.flatMap(({ name, labels, holdsCaret }) =>
    labels.filter((label) => label !== UNPICKED).map((label) => option(`${holdsCaret ? '' : name}.${label}`, 'label')),
  );
  const named = Object.values(outline).flatMap(({ title, scenes }) => scenes.map(({ name }) => option(name, title)));
  async function addScene(name: string): Promise<void> {
    await typingLanded();
    onPick((await ask('addScene', { file: useWorkspace.getState().file!, name })).name);
  }
  return (
    <Picker
      prompt="Find or name a scene"
      options={[...named, ...labels]}
      create={(typed) => [{ label: `New scene “${typed}”`, pick: () => addScene(typed) }]}
    />
  );
}

interface VariableProps {
  current?: string;
  only?: ValueType;
  /** What a scene is handed has no type before play. */
  onPick: (name: string, type?: ValueType) => void;
}

export function VariablePicker({ current, only, onPick }: VariableProps): ReactNode {
  const { variables } = useCast();
  const [parameters] = useState(() => openScenes().find(({ holdsCaret }) => holdsCaret)?.parameters ?? []);
  const options = [
    ...parameters.map((name) => ({ name, type: undefined })),
    ...variables.filter(({ type }) => !only || type === only),
  ].map(({ name, type }) => ({
    label: name,
    detail: type ? TYPES[type].label : undefined,
    isCurrent: name === current,
    pick: () => onPick(name, type),
  }));
  async function addVariable(name: string, type: ValueType): Promise<void> {
    await typingLanded();
    onPick(await ask('addVariable', { name, value: TYPES[type].blank }), type);
  }
  const create = (typed: string): Option[] =>
    (only ? [only] : (Object.keys(TYPES) as ValueType[])).map((type) => ({
      label: `New variable “${typed}”`,
      detail: TYPES[type].label,
      pick: () => addVariable(typed, type),
    }));
  return <Picker prompt="Find or name a variable" options={options} create={create} />;
}
