import { Refusal } from '../../refusal.ts';
import { MAX_CALL_DEPTH, MAX_TEXT_LENGTH } from '../limits.ts';
import { MAX_MOMENTS } from '../moment.ts';
import type { Value } from '../program.ts';

export const SAVE_FORMAT = 'greenroom-save';
export const SAVE_VERSION = 1;
const MAX_SAVE_LENGTH = 5_000_000;
const MAX_FACTS = 50_000;

export interface SavedFrame {
  /** The id of its scene. */
  scene: string;
  /** Each parameter in order, with its value if it has one. */
  locals: [name: string, value: Value | null][];
}

export interface SavedCaller extends SavedFrame {
  call: string;
  /** The id of the scene or label that it calls. */
  to: string;
}

/** A sprite goes by its folder, and by the id of the character whose folder that is. */
export type SavedSprite = [folder: string, character: string | null, pose: string | null, x: number, layer: number];

/** One moment, flat, so that the next need only hold what changed. `SCENE/LINE` are both ids. */
export type Facts = {
  /** The id of the line or question, or those of the choice's options. */
  at: string[];
  frame: SavedFrame;
  callers: SavedCaller[];
  seed: number;
  sprites: SavedSprite[];
  background?: string;
  music?: string;
  ambience?: string;
  joined?: true;
  picked?: string;
  [variable: `variable:${string}`]: Value;
  [place: `visits:${string}`]: number;
  [sceneAndOption: `used:${string}`]: true;
  [sceneAndVariation: `turn:${string}`]: number;
  [sceneAndVariation: `deck:${string}`]: number[];
};

export interface Save {
  format: typeof SAVE_FORMAT;
  version: number;
  game: string;
  /** What each variable, scene and label was called, for when its id was only derived and has changed. */
  names: Record<string, string>;
  /** Oldest first. Each holds the facts that differ from the one before, and null for those that went. */
  moments: Record<string, unknown>[];
}

export interface Saved {
  names: Map<string, string>;
  /** The facts with a colon in their key are many, so they stay `changes`, and `facts` has only the others. */
  moments: { facts: Facts; changes: [key: string, value: unknown][] }[];
}

type Check = (value: unknown) => boolean;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const text = (value: unknown): value is string => typeof value === 'string' && value.length <= MAX_TEXT_LENGTH;
const count: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const yes: Check = (value) => value === true;
const storyValue: Check = (value) => text(value) || typeof value === 'boolean' || Number.isFinite(value);
const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const list =
  (check: Check, most = MAX_FACTS): Check =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(check);
const tuple =
  (...checks: Check[]): Check =>
  (value) =>
    Array.isArray(value) && checks.every((check, at) => check(value[at]));
const frame =
  (...fields: string[]): Check =>
  (value) =>
    isRecord(value) &&
    fields.every((field) => text(value[field])) &&
    list(tuple(text, orNull(storyValue)))(value.locals);

const REQUIRED = ['at', 'frame', 'callers', 'seed', 'sprites'];
const CHECKS = new Map<string, Check>(
  Object.entries({
    at: list(text),
    frame: frame('scene'),
    callers: list(frame('scene', 'call', 'to'), MAX_CALL_DEPTH),
    seed: Number.isSafeInteger,
    sprites: list(tuple(text, orNull(text), orNull(text), Number.isFinite, Number.isInteger)),
    background: (value: unknown) => text(value) && /^(?!#)|^#\w+$/.test(value),
    music: text,
    ambience: text,
    joined: yes,
    picked: text,
    'variable:': storyValue,
    'visits:': count,
    'used:': yes,
    'turn:': count,
    'deck:': list(count),
  }),
);

/** Checks a save, or its JSON text, and spells out its moments. */
export function readSave(given: unknown, game: string): Saved {
  const save = typeof given === 'string' ? parse(given) : given;
  if (!isRecord(save) || save.format !== SAVE_FORMAT)
    throw new Refusal('This is not a save. Choose a file that the game exported.');
  if (Number(save.version) > SAVE_VERSION)
    throw new Refusal('This save is from a newer edition of the game. Open it in that one.');
  if (save.version !== SAVE_VERSION || !text(save.game)) throw damaged();
  if (save.game !== game) throw new Refusal('This save is from another game. Open it in that one.');
  const { names, moments } = save;
  if (!isRecord(names) || !Object.values(names).every(text) || !list(isRecord, MAX_MOMENTS)(moments)) throw damaged();

  const facts = new Map<string, unknown>();
  const held = new Set<string>();
  const spelled = (moments as Save['moments']).map((moment) => {
    const changes: [string, unknown][] = [];
    for (const [key, value] of Object.entries(moment)) {
      const kind = key.slice(0, key.indexOf(':') + 1);
      if (value !== null && !CHECKS.get(kind || key)?.(value)) throw damaged();
      held[value === null ? 'delete' : 'add'](key);
      if (kind) changes.push([key, value]);
      else if (value === null) facts.delete(key);
      else facts.set(key, value);
    }
    if (held.size > MAX_FACTS || !REQUIRED.every((key) => facts.has(key))) throw damaged();
    return { facts: Object.fromEntries(facts) as Facts, changes };
  });
  if (spelled.length === 0) throw damaged();
  return { names: new Map(Object.entries(names as Save['names'])), moments: spelled };
}

function parse(json: string): unknown {
  if (json.length > MAX_SAVE_LENGTH)
    throw new Refusal('This file is too large to be a save. Choose a file that the game exported.');
  try {
    return JSON.parse(json.trim());
  } catch {
    if (json.includes(SAVE_FORMAT)) throw damaged();
    return undefined;
  }
}

function damaged(): Refusal {
  return new Refusal('This save is damaged. Try another save, or another copy of it.');
}
