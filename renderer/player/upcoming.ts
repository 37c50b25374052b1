import { assetKey } from '../../shared/runtime/asset-key.ts';
import { entryOf, type Instruction, type Place } from '../../shared/runtime/program.ts';
import type { Addresses } from './messages.ts';
import { trackAddress } from './soundtrack.ts';
import type { Source } from './source.ts';

const MAX_INSTRUCTIONS = 200;
const MAX_ASSETS = 24;
const MAX_VOICES = 4;

export type Medium = 'picture' | 'audio';
type Spot = Place & { at?: number };

/** The addresses of the assets that play may need soon, nearest first, down every branch and into the next scenes. */
export async function upcoming(source: Source, addresses: Addresses): Promise<Map<string, Medium>> {
  const { interpreter, stage } = source.playthrough;
  const poses = new Map([...stage.sprites].map(([name, { pose }]) => [name, pose]));
  const found = new Map<string, Medium>();
  const walked = new Set<Instruction>();
  const queue: Spot[] = interpreter.state.frames.slice(-2).map(({ scene, at }, depth, { length }) => ({
    scene,
    at: depth < length - 1 ? at + 1 : at,
  }));
  let voices = 0;

  const note = (medium: Medium, address: string | undefined) => address && found.set(address, medium);
  const noteSprite = (name: string, pose = poses.get(name)) => {
    poses.set(name, pose);
    note('picture', addresses.get(assetKey('sprite', name, pose)));
  };
  const spritesOf = (character: string) =>
    source.header.characters.find(({ name }) => name === character)?.sprites ?? character.toLowerCase();

  for (const spot of queue) {
    if (walked.size >= MAX_INSTRUCTIONS || found.size >= MAX_ASSETS) break;
    // A scene that cannot be loaded is reported when play comes to it.
    const scene = await source.scene(spot.scene).catch(() => undefined);
    const at = scene ? (spot.at ?? entryOf(scene, spot.label) ?? -1) : -1;
    const step = scene?.code[at];
    if (!step || walked.has(step)) continue;
    walked.add(step);

    if (step.op === 'background') note('picture', addresses.get(assetKey('background', step.name)));
    else if (step.op === 'show') noteSprite(spritesOf(step.name), step.pose);
    else if (step.op === 'sound') note('audio', addresses.get(assetKey('sound', step.name)));
    else if (step.op === 'track') note('audio', step.name && trackAddress(step.track, step.name, addresses));
    else if (step.op === 'say') {
      if (step.character && step.pose) noteSprite(spritesOf(step.character), step.pose);
      if (voices++ < MAX_VOICES) note('audio', source.voiceOf?.(step.id));
    }
    if (step.op === 'jump' || step.op === 'call') queue.push(step.place);
    for (const next of onward(step, at)) queue.push({ scene: spot.scene, at: next });
  }
  return found;
}

function onward(step: Instruction, at: number): number[] {
  if (step.op === 'choice') return [...step.options.map(({ to }) => to), step.otherwise ?? at];
  if (step.op === 'branch') return [at + 1, step.otherwise];
  if (step.op === 'goto') return [step.to];
  return ['jump', 'return', 'end', 'fail'].includes(step.op) ? [] : [at + 1];
}
