import type { Edition } from '../edition.ts';
import type { Places } from '../game.ts';
import type { Snapshot } from '../playthrough.ts';
import { inScene, placeName, type Header, type Value } from '../program.ts';
import type { Stage } from '../stage.ts';
import { copyOfState, startState, type Frame } from '../state.ts';
import { giveVariable } from '../variable-values.ts';
import type { Facts, SavedCaller, SavedFrame } from './format.ts';
import { homesOf, idsOf } from './places.ts';

/** Turns the ids of a save into the names and positions of this edition. */
export class Finder {
  readonly #edition: Edition;
  readonly #homes: Map<string, string[]>;
  readonly #places: Map<string, string>;
  readonly #variables: Map<string, string>;
  /** As the changes so far leave it. */
  readonly #state = startState('', 0);

  constructor(edition: Edition, places: Places, oldNames: Map<string, string>) {
    this.#edition = edition;
    this.#homes = homesOf(places);
    this.#places = namesById(Object.entries(places.ids), oldNames);
    this.#variables = namesById(
      edition.game.header.variables.map(({ name, id }) => [name, id]),
      oldNames,
    );
  }

  /** The frame that stands at these ids. A choice whose options were parted is the one with most of them. */
  async frame(saved: SavedFrame, ids: string[], isCall: boolean): Promise<Frame | undefined> {
    let [best, most]: [Frame | undefined, number] = [undefined, 0];
    for (const name of new Set(ids.flatMap((id) => this.#home(saved.scene, id) ?? []))) {
      await this.#edition.open(name);
      for (const [at, instruction] of this.#edition.scenes(name)!.code.entries()) {
        const shared = idsOf(instruction).filter((id) => ids.includes(id)).length;
        if (shared > most && isCall === (instruction.op === 'call'))
          [best, most] = [this.#frameAt(saved, name, at), shared];
      }
    }
    return best;
  }

  /** The frame at the top of its scene. */
  async top(saved: SavedFrame): Promise<Frame | undefined> {
    const name = this.#places.get(saved.scene) ?? '';
    await this.#edition.open(name);
    return this.#edition.scenes(name) ? this.#frameAt(saved, name, 1) : undefined;
  }

  /** Null takes a fact away. */
  change(key: string, value: unknown): void {
    const state = this.#state;
    const [, kind, id = '', line = '', rank = ''] = /^(\w+):(\w*)\/?(\w*)(.*)/.exec(key) ?? [];
    const put = (map: Map<string, unknown>, name: string) => (value === null ? map.delete(name) : map.set(name, value));
    if (kind === 'variable') {
      const name = this.#variables.get(id) ?? '';
      state.variables.delete(name);
      giveVariable(this.#edition.game.header, state, name, (value ?? undefined) as Value | undefined);
    }
    if (kind === 'visits' && this.#places.has(id)) put(state.visits, this.#places.get(id)!);
    // A variation in a character's name has no scene.
    const scene = id ? this.#home(id, line) : '';
    if (scene === undefined) return;
    if (kind === 'used') state.used[value === null ? 'delete' : 'add'](inScene(scene, line));
    if (kind === 'turn') put(state.turns, inScene(scene, line + rank));
    if (kind === 'deck') put(state.decks, inScene(scene, line + rank));
  }

  async snapshot(facts: Facts, frame: Frame | undefined): Promise<Snapshot | undefined> {
    if (!frame) return undefined;
    const frames: Frame[] = [];
    for (const saved of facts.callers) {
      const caller = (await this.frame(saved, [saved.call], true)) ?? (await this.#onlyCall(saved));
      if (!caller) return undefined;
      frames.push(caller);
    }
    return {
      state: { ...copyOfState(this.#state), frames: [...frames, frame], seed: facts.seed },
      stage: stageOf(this.#edition.game.header, facts),
    };
  }

  /** A call that has lost its id is still known if no other in its scene goes to the same place. */
  async #onlyCall(saved: SavedCaller): Promise<Frame | undefined> {
    const frame = await this.top(saved);
    if (!frame) return undefined;
    const calls = this.#edition
      .scenes(frame.scene)!
      .code.flatMap((step, at) =>
        step.op === 'call' && placeName(step.place) === this.#places.get(saved.to) ? at : [],
      );
    return calls.length === 1 ? { ...frame, at: calls[0]! } : undefined;
  }

  /** Parameters have no ids: one goes by its name or, if that is new, by its position. */
  #frameAt({ locals: saved }: SavedFrame, scene: string, at: number): Frame {
    const { parameters } = this.#edition.scenes(scene)!;
    const locals = new Map<string, Value>();
    for (const [index, name] of parameters.entries()) {
      const former = saved[index];
      const value = (saved.find(([old]) => old === name) ??
        (former && !parameters.includes(former[0]) ? former : []))[1];
      if (value !== null && value !== undefined) locals.set(name, value);
    }
    return { scene, at, locals };
  }

  /** The scene that holds an id now, the old one by preference. */
  #home(sceneId: string, id: string): string | undefined {
    const homes = this.#homes.get(id);
    return homes?.find((name) => name === this.#places.get(sceneId)) ?? homes?.[0];
  }
}

/** An id that is gone goes by its old name, unless the save knows that name's present id as something else. */
function namesById(present: [name: string, id: string][], oldNames: Map<string, string>): Map<string, string> {
  const names = new Map(present.map(([name, id]) => [id, name]));
  const unclaimed = new Set(present.filter(([, id]) => !oldNames.has(id)).map(([name]) => name));
  for (const [id, name] of oldNames) if (!names.has(id) && unclaimed.has(name)) names.set(id, name);
  return names;
}

function stageOf({ characters }: Header, { background, music, ambience, sprites }: Facts): Stage {
  const named = sprites.map(([folder, character, pose, x, layer]) => {
    const name = characters.find(({ id }) => id === character)?.sprites ?? folder;
    return { name, layer, sprite: { pose: pose ?? undefined, x } };
  });
  const shown = named.filter(({ layer }) => layer >= 0).toSorted((one, other) => one.layer - other.layer);
  return {
    background,
    music,
    ambience,
    shown: shown.map(({ name }) => name),
    sprites: new Map(named.map(({ name, sprite }) => [name, sprite])),
  };
}
