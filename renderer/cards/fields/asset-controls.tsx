import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Asset, type AssetKind, fileKey } from '../../../shared/project/paths.ts';
import { assetName, quoted, toName } from '../../../shared/story/spelling.ts';
import { addAssets, useAssets } from '../../assets/index.ts';
import { useCast } from '../../cast/use-cast.ts';
import { report } from '../../notices.ts';
import { Button } from '../../ui/index.ts';
import { useCards } from '../cursor.ts';
import { type ControlProps, unquoted } from './control.ts';
import { type Option, Picker } from './picker.tsx';
import { useClose } from './slot.tsx';

interface Props extends ControlProps {
  prompt: string;
  /** Each name, with the file that stands for it. */
  named: (readonly [name: string, asset?: Asset, shownName?: string])[];
  first?: Option[];
  /** Lets the writer choose files, and resolves to the first one's name. */
  add?: () => Promise<string | undefined>;
  children?: ReactNode;
}

function AssetPicker({ field, text, put, prompt, named, first = [], add, children }: Props): ReactNode {
  const close = useClose();
  const current = fileKey(unquoted(text));
  const options = named.map(([name, asset, label = name]): Option => ({
    label,
    detail: toName(label) === toName(name) ? undefined : name,
    [asset?.kind === 'music' || asset?.kind === 'sound' ? 'audio' : 'picture']: asset?.file,
    isCurrent: fileKey(name) === current,
    pick: () => put(assetName(name)),
  }));
  const none = field.unset && text ? [{ label: 'None', pick: () => put(undefined) }] : [];
  // A file will come under the name as it was typed, but a sprite is named like a character.
  const placeholder = field.control === 'who' || field.control === 'sprite' ? toName : String;
  async function addAndPick(): Promise<void> {
    const name = await add!();
    if (name === undefined) return;
    put(assetName(name));
    close();
  }
  return (
    <Picker
      prompt={prompt}
      options={[...none, ...first, ...options]}
      create={(typed) => [
        { label: `Use “${typed}”`, detail: 'placeholder', pick: () => put(assetName(placeholder(typed))) },
      ]}
    >
      <footer>
        {add && (
          <Button variant="quiet" icon={Plus} onPress={() => void addAndPick().catch(report)}>
            Add a file…
          </Button>
        )}
        {children}
      </footer>
    </Picker>
  );
}

function useNamed(...kinds: AssetKind[]): [string, Asset][] {
  const assets = useAssets();
  return kinds.flatMap((kind) =>
    Array.from(
      Map.groupBy(
        assets.filter((asset) => asset.kind === kind),
        ({ name }) => name,
      ),
      ([name, files]): [string, Asset] => [name, files[0]!],
    ),
  );
}

const adding = (kind: AssetKind) => async () => (await addAssets(kind))[0]?.name;

export function BackgroundEditor(props: ControlProps): ReactNode {
  return (
    <AssetPicker
      {...props}
      prompt="Find or name a background"
      named={useNamed('background')}
      add={adding('background')}
    >
      <ColorWell {...props} label="Plain colour" />
    </AssetPicker>
  );
}

export function AudioEditor(props: ControlProps): ReactNode {
  const { parsed, text, put } = props;
  const kinds: AssetKind[] = parsed.kind === 'ambience' ? ['sound', 'music'] : [parsed.kind as AssetKind];
  const stop = { label: 'Stop', detail: 'silence', isCurrent: text === 'stop', pick: () => put('stop') };
  const first = parsed.kind === 'sound' ? [] : [stop];
  return (
    <AssetPicker
      {...props}
      prompt="Find or name some audio"
      named={useNamed(...kinds)}
      first={first}
      add={adding(kinds[0]!)}
    />
  );
}

/** A shown name that holds a variable says less than the short one. */
const plain = (shownName?: string): string | undefined =>
  shownName && !shownName.includes('{') ? shownName : undefined;

export function ShownName({ name }: { name: string }): ReactNode {
  return useCards(({ cast }) => plain(cast.find((each) => each.name === name)?.shownName)) ?? name;
}

export function SpriteEditor(props: ControlProps): ReactNode {
  const folders = new Map(useNamed('sprite').map((named) => [fileKey(named[0]), named]));
  const { characters } = useCast();
  const people = props.parsed.kind === 'character' ? [] : characters;
  const named = people.map(
    ({ name, sprites, shownName }) => [name, folders.get(fileKey(sprites))?.[1], plain(shownName)] as const,
  );
  for (const { name } of people) folders.delete(fileKey(name));
  // A pose belongs to whoever was shown before.
  const put: ControlProps['put'] = (text) =>
    props.put(text, props.parsed.kind === 'show' && text !== props.text ? { pose: undefined } : {});
  return (
    <AssetPicker
      {...props}
      put={put}
      prompt="Find or name a character or prop"
      named={[...named, ...folders.values()]}
    />
  );
}

export function PoseEditor(props: ControlProps): ReactNode {
  const { parsed } = props;
  const who = parsed.kind === 'dialogue' ? parsed.speaker.text : parsed.kind === 'show' ? parsed.name.text : '';
  const folder = useCast().characters.find(({ name }) => name === who)?.sprites ?? who;
  const poses = useAssets().filter(({ kind, name }) => kind === 'sprite' && fileKey(name) === fileKey(folder));
  const add = async (): Promise<string | undefined> => (await addAssets('sprite', folder))[0]?.pose;
  return (
    <AssetPicker {...props} prompt="Find or name a pose" named={poses.map((asset) => [asset.pose!, asset])} add={add} />
  );
}

export function ColorWell({ text, put, label }: ControlProps & { label: string }): ReactNode {
  const color = unquoted(text);
  return (
    <label className="color-well">
      <input
        type="color"
        value={color.startsWith('#') ? color : '#000000'}
        onChange={({ target }) => put(quoted(target.value))}
      />
      {label}
    </label>
  );
}

export function showColor(text: string): ReactNode {
  return (
    <>
      <span className="slot-swatch" style={{ backgroundColor: unquoted(text) }} />
      {unquoted(text)}
    </>
  );
}
