import { Refusal } from '../../refusal.ts';
import type { Edition } from '../edition.ts';
import type { Moment } from '../moment.ts';
import type { Snapshot } from '../playthrough.ts';
import { Finder } from './finder.ts';
import type { Saved } from './format.ts';
import { followRenamedAssets } from './renamed-assets.ts';

export interface Restored {
  from: Snapshot | Moment;
  /** Those before `from`. */
  moments: Moment[];
  movedBack: boolean;
}

/** Finds a save's moments in this edition, and leaves out those that are gone. */
export async function restore(edition: Edition, saved: Saved): Promise<Restored> {
  const places = await edition.load('places');
  for (const [place, id] of Object.entries(places.ids)) edition.placeIds.set(place, id);
  const finder = new Finder(edition, places, saved.names);
  const moments: Moment[] = [];
  const last = saved.moments.at(-1)!.facts;
  let [isGone, joined] = [false, false];
  for (const { facts, changes } of saved.moments) {
    for (const [key, value] of changes) finder.change(key, value);
    joined = facts.joined === true && (!isGone || joined);
    const frame = await finder.frame(facts.frame, facts.at, false);
    // A choice whose prompt has lost its id comes up under the prompt that it has now.
    const before = frame && edition.scenes(frame.scene)!.code[frame.at - 1];
    if (frame && isGone && facts.joined && facts === last && before?.op === 'say' && before.prompt) frame.at--;
    const snapshot = await finder.snapshot(facts, frame);
    if (snapshot) moments.push({ ...snapshot, joined, picked: facts.picked });
    isGone = !snapshot;
  }
  const from = moments.pop() ?? (await finder.snapshot(last, await finder.top(last.frame)));
  if (!from)
    throw new Refusal(
      'The part of the story that this save is in has been taken out. Load an earlier save, or start again.',
    );
  followRenamedAssets(edition, [...moments, from]);
  return { from, moments, movedBack: isGone };
}
