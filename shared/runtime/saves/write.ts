import type { Edition } from '../edition.ts';
import type { Moment } from '../moment.ts';
import { placeName } from '../program.ts';
import type { Frame } from '../state.ts';
import { SAVE_FORMAT, SAVE_VERSION, type Facts, type Save, type SavedFrame } from './format.ts';
import { idsOf } from './places.ts';

type Loose = Record<string, unknown>;

/** An autosave follows every line, so what changed at each moment is worked out once. */
const written = new WeakMap<Moment, Loose>();

export function writeSave(edition: Edition, moments: Moment[]): Save {
  const changes = moments.map((moment, at) => {
    const before = moments[at - 1];
    if (!before) return factsOf(edition, moment);
    const change =
      written.get(moment) ?? difference(factsOf(edition, before, before), factsOf(edition, moment, before));
    // The last moment may yet be answered.
    if (at < moments.length - 1) written.set(moment, change);
    return change;
  });
  const { variables, visits, frames } = moments.at(-1)!.state;
  const names: Save['names'] = {};
  for (const { id, name } of edition.game.header.variables) if (variables.has(name)) names[id] = name;
  for (const place of [...visits.keys(), ...frames.map(({ scene }) => scene)]) {
    const id = edition.placeIds.get(place);
    if (id) names[id] = place;
  }
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    game: edition.game.id,
    names,
    moments: changes,
  };
}

/** Variables, visits and used options are many and never go, so those that are the same in `known` are left out. */
function factsOf(
  { game: { header }, scenes, placeIds }: Edition,
  { state, stage, joined, picked }: Moment,
  known?: Moment,
): Facts {
  const instruction = ({ scene, at }: Frame) => scenes(scene)!.code[at]!;
  const saved = ({ scene, locals }: Frame): SavedFrame => ({
    scene: placeIds.get(scene)!,
    locals: scenes(scene)!.parameters.map((name) => [name, locals.get(name) ?? null]),
  });
  const byIds = (key: string) => key.replace(/^[^/]+/, (scene) => placeIds.get(scene)!);
  const top = state.frames.at(-1)!;
  const facts: Facts = {
    at: idsOf(instruction(top)),
    frame: saved(top),
    callers: state.frames.flatMap((frame) => {
      const call = instruction(frame);
      return call.op === 'call'
        ? { ...saved(frame), call: call.id, to: placeIds.get(placeName(call.place)) ?? '' }
        : [];
    }),
    seed: state.seed,
    sprites: [...stage.sprites].map(([folder, { pose, x }]) => {
      const character = header.characters.find(({ sprites }) => sprites === folder);
      return [folder, character?.id ?? null, pose ?? null, x, stage.shown.indexOf(folder)];
    }),
  };
  for (const key of ['background', 'music', 'ambience'] as const) if (stage[key] !== undefined) facts[key] = stage[key];
  if (joined) facts.joined = true;
  if (picked !== undefined) facts.picked = picked;
  for (const { id, name } of header.variables) {
    const value = state.variables.get(name);
    if (value !== undefined && value !== known?.state.variables.get(name)) facts[`variable:${id}`] = value;
  }
  for (const [place, visits] of state.visits) {
    if (known?.state.visits.get(place) !== visits) facts[`visits:${placeIds.get(place)}`] = visits;
  }
  for (const key of state.used) if (!known?.state.used.has(key)) facts[`used:${byIds(key)}`] = true;
  for (const [key, turn] of state.turns) facts[`turn:${byIds(key)}`] = turn;
  for (const [key, deck] of state.decks) facts[`deck:${byIds(key)}`] = deck;
  return facts;
}

function difference(old: Loose, now: Loose): Loose {
  const changes: Loose = {};
  for (const key in old) if (!(key in now)) changes[key] = null;
  for (const key in now) {
    const [was, is] = [old[key], now[key]];
    if (was === is) continue;
    if (typeof is !== 'object' || JSON.stringify(was) !== JSON.stringify(is)) changes[key] = is;
  }
  return changes;
}
