import { type ReactNode, useEffect, useEffectEvent, useId, useRef } from 'react';
import { counted } from '../../shared/counted.ts';
import type { Character } from '../../shared/story/answers.ts';
import type { CharacterPart } from '../../shared/story/declarations.ts';
import { useAssets } from '../assets/index.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Select, TextField } from '../ui/index.ts';
import { useAnswer } from '../use-answer.ts';
import { ImpactSection } from '../graph/impact.tsx';
import { DeclarationHead, UseSection, useUses } from './declaration-head.tsx';
import { Poses } from './poses.tsx';
import { askWordsSpoken, change } from './use-cast.ts';
import { fileKey } from '../../shared/project/paths.ts';

export function CharacterSheet({ character }: { character: Character }): ReactNode {
  const { name, shownName, color, sprites } = character;
  const uses = useUses('character', name);
  const spoken = useAnswer(askWordsSpoken);
  const drawn = useAssets().flatMap((asset) => (asset.kind === 'sprite' ? asset.name : []));
  const folders = new Map([name, ...drawn, sprites].map((folder) => [fileKey(folder), folder]));
  const set = (part: CharacterPart, text: string) => change(() => ask('setCharacter', { name, part, text }));
  return (
    <>
      <DeclarationHead kind="character" name={name} title={shownName || name} uses={uses} />
      <p className="sheet-hint">{spoken && `Speaks ${counted(spoken.speakers.get(name) ?? 0, 'word')}`}</p>
      <div className="sheet-fields">
        <TextField label="Shown name" value={shownName} onCommit={(text) => set('shownName', text)} />
        <TextField
          label="Short name"
          title="What the story calls them. Every line follows when it changes."
          value={name}
          onCommit={(to) => change(() => ask('rename', { target: { kind: 'character', name }, to }))}
        />
        <ColorField color={color} onCommit={(text) => void set('color', text).catch(report)} />
        <Select
          label="Folder of poses"
          options={[...folders.values()].map((value) => ({ value, label: value }))}
          value={sprites}
          onChange={(folder) => void set('sprites', fileKey(folder) === fileKey(name) ? '' : folder).catch(report)}
        />
      </div>
      <Poses folder={sprites} />
      <UseSection title="Where they appear" uses={uses} none="No line uses this character yet." />
      <ImpactSection target={{ kind: 'character', name }} />
    </>
  );
}

function ColorField({ color = 'gray', onCommit }: { color?: string; onCommit: (color: string) => void }): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const commit = useEffectEvent(() => onCommit(input.current!.value));
  // React's onChange fires at every step of a drag, and each would be a step to undo.
  useEffect(() => {
    const [element, listener] = [input.current!, () => commit()];
    element.addEventListener('change', listener);
    return () => element.removeEventListener('change', listener);
  }, []);
  useEffect(() => {
    // The control takes only #rrggbb, which is how a canvas spells any colour.
    const brush = new OffscreenCanvas(1, 1).getContext('2d')!;
    brush.fillStyle = color;
    input.current!.value = brush.fillStyle;
  }, [color]);
  return (
    <div className="field">
      <label htmlFor={id}>Colour</label>
      <input id={id} ref={input} type="color" className="text-box cast-color" />
    </div>
  );
}
