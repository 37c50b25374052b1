import { Refusal } from '../../../shared/refusal.ts';
import type { Value } from '../../../shared/runtime/program.ts';
import { readSave, type Save } from '../../../shared/runtime/saves/format.ts';
import type { Sprite } from '../../../shared/runtime/stage.ts';
import type { Memory } from './session.ts';
import type { GameStorage } from './storage.ts';
import type { PlayerWord } from '../../../shared/runtime/words.ts';

export const AUTOSAVE = 0;
export const SLOTS = Array.from({ length: 12 }, (_, slot) => slot);
const MAX_FILE_BYTES = 20_000_000;

/** A save, with what shows it in the list without loading any of the story. */
export interface Slot {
  save: Save;
  time: number;
  line: string;
  background?: string;
  sprites: [name: string, sprite: Sprite][];
}

interface Remembered {
  read: string[];
  endings: string[];
  persistent: [id: string, value: Value][];
}

export interface Exported {
  game: string;
  slots: Record<number, Slot | undefined>;
  memory: Remembered;
}

/** All that a reader has done in one game. */
export class Progress {
  readonly memory: Memory = { read: new Set(), persistent: new Map() };
  readonly endings = new Set<string>();
  readonly #game: string;
  readonly #storage: GameStorage;

  constructor(game: string, storage: GameStorage) {
    [this.#game, this.#storage] = [game, storage];
    this.#learn(storage.read('memory'));
  }

  slot(number: number): Slot | undefined {
    const slot = this.#storage.read(`slot-${number}`);
    return isSlot(slot) ? slot : undefined;
  }

  /** Says whether it will last. */
  fill(number: number, slot: Slot): boolean {
    return this.#storage.write(`slot-${number}`, slot);
  }

  /** What another tab has stored meanwhile is kept too. */
  remember(): void {
    const stored = this.#storage.read('memory');
    this.#learn({ ...Object(stored), persistent: [] });
    this.#storage.write('memory', this.#remembered());
  }

  export(): Exported {
    const slots = Object.fromEntries(SLOTS.map((number) => [number, this.slot(number)]));
    return { game: this.#game, slots, memory: this.#remembered() };
  }

  /** Reads an exported file, and refuses it unless all of it is sound. */
  async check(file: File): Promise<Exported> {
    if (file.size > MAX_FILE_BYTES) throw refusal('This file is too large to hold saves.');
    const exported: Partial<Exported> = Object(await new Response(file).json().catch(() => undefined));
    const { game, slots, memory } = exported;
    if (typeof game !== 'string' || !slots)
      throw refusal('This file holds no saves. Choose one that was exported from this game.');
    if (game !== this.#game) throw refusal('These saves belong to another game.');
    const saves = Object.values(slots);
    if (!isRemembered(memory) || !saves.every(isSlot))
      throw refusal('This save is damaged. Try another save, or another copy of it.');
    for (const { save } of saves) readSave(save, game);
    return { game, slots, memory };
  }

  import({ slots, memory }: Exported): void {
    for (const number of SLOTS) if (slots[number]) this.fill(number, slots[number]);
    this.#learn(memory);
    this.remember();
  }

  #learn(remembered: unknown): void {
    if (!isRemembered(remembered)) return;
    for (const id of remembered.read) this.memory.read.add(id);
    for (const key of remembered.endings) this.endings.add(key);
    for (const [id, value] of remembered.persistent) this.memory.persistent.set(id, value);
  }

  #remembered(): Remembered {
    return { read: [...this.memory.read], endings: [...this.endings], persistent: [...this.memory.persistent] };
  }
}

function refusal(word: PlayerWord): Refusal {
  return new Refusal(word);
}

const isText = (value: unknown) => typeof value === 'string';

function arePairs(list: unknown, fits: (value: unknown) => boolean): boolean {
  return Array.isArray(list) && list.every((pair) => Array.isArray(pair) && isText(pair[0]) && fits(pair[1]));
}

function isSlot(value: unknown): value is Slot {
  const { time, line, background = '', sprites } = Object(value);
  const isSprite = (sprite: unknown) => Number.isFinite(Object(sprite).x) && isText(Object(sprite).pose ?? '');
  return Number.isFinite(time) && isText(line) && isText(background) && arePairs(sprites, isSprite);
}

function isRemembered(value: unknown): value is Remembered {
  const { read, endings, persistent } = Object(value);
  const areTexts = [read, endings].every((list) => Array.isArray(list) && list.every(isText));
  return areTexts && arePairs(persistent, (held) => typeof held !== 'object');
}
