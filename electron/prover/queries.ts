import { randomUUID } from 'node:crypto';
import { readExpression } from '../../shared/debug/queries.ts';
import type { Spot } from '../../shared/prover/proof.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Expression } from '../../shared/runtime/program.ts';
import type { Location } from '../../shared/story/answers.ts';
import { compileScene } from '../../shared/story/compiler/compile-scene.ts';
import { compileHeader } from '../../shared/story/compiler/compile-story.ts';
import { beginningOf, locate, type Mark, markAt } from '../../shared/story/compiler/places.ts';
import type { Scene, Story } from '../../shared/story/story.ts';
import type { Parcel } from './parcel.ts';

export interface Goal {
  spot: Spot;
  condition?: Expression;
}

const SLICE_MS = 20;

const packed = new WeakMap<Scene, Buffer>();
const parcels = new WeakMap<Story, { version: number; parcel: Parcel }>();
const COMMA = Buffer.from(',');

/** What the story's worker does for the prover's. */
export const proverQueries = {
  /** Packs for a moment at a time, so that other questions get their turn. There is no parcel until all is packed. */
  parcel(story: Story): { parcel?: Parcel } {
    const last = parcels.get(story);
    if (last?.version === story.version) return last;
    // Of two scenes with one name, the first counts.
    const scenes = story.scenes().filter((scene) => story.scene(scene.name) === scene);
    const until = performance.now() + SLICE_MS;
    for (const scene of scenes) {
      if (packed.has(scene)) continue;
      packed.set(scene, Buffer.from(JSON.stringify(compileScene(scene))));
      if (performance.now() > until) return {};
    }
    const parcel = { stamp: randomUUID(), bytes: join(story, scenes) };
    parcels.set(story, { version: story.version, parcel });
    return { parcel };
  },

  /** What a search for a line aims at. An option's line stands for that option being on offer. */
  goal(story: Story, place: Location, condition = ''): Goal {
    const found = story.sceneAt(place.file, place.line) && locate(story, place);
    if (!found) throw new Refusal(`Line ${place.line} of ${place.file} is in no scene. Choose a line of a scene.`);
    const { scene, at, line } = found;
    const instruction = scene.code[at]!;
    const isOption = instruction.op === 'choice' && instruction.options.some((option) => option.line === line);
    return {
      spot: { scene: scene.name, line: isOption ? line : instruction.line },
      condition: condition.trim() ? readExpression(story, condition, story.scene(scene.name), true) : undefined,
    };
  },

  /** Where play from a place begins, unless that is the start of the story. */
  threshold(story: Story, place: Location | Mark): { spot?: Spot; mark?: Mark } {
    const found = locate(story, place);
    if (!found) return {};
    const { scene, at } = found;
    const { line } = scene.code[beginningOf(scene.code, at)]!;
    return { spot: { scene: scene.name, line }, mark: markAt(scene, at) };
  },
};

function join(story: Story, scenes: Scene[]): Uint8Array {
  const header = JSON.stringify(compileHeader(story));
  const locations = JSON.stringify(scenes.map(({ file, line }) => ({ file, line: line + 1 })));
  const parts = [
    Buffer.from(`{"header":${header},"locations":${locations},"scenes":[`),
    ...scenes.flatMap((scene, at) => (at === 0 ? [packed.get(scene)!] : [COMMA, packed.get(scene)!])),
    Buffer.from(']}'),
  ];
  const bytes = new Uint8Array(new SharedArrayBuffer(parts.reduce((sum, { length }) => sum + length, 0)));
  let filled = 0;
  for (const part of parts) filled += part.copy(bytes, filled);
  return bytes;
}
