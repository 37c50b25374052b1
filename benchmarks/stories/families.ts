import { acts } from './acts.ts';
import { asGreenroom } from './as-greenroom.ts';
import { asInk } from './as-ink.ts';
import type { GeneratedStory } from './generate.ts';
import { plant, type Planted } from './plant.ts';
import { tangle } from './tangle.ts';

const FAMILIES = { acts, tangle };

export type Family = keyof typeof FAMILIES;

export const FAMILY_NAMES = Object.keys(FAMILIES) as Family[];

export interface FamilyOptions {
  words: number;
  seed: number;
  /** How many faults to plant. Thirty give every kind at every rarity. */
  faults?: number;
}

/** A story to prove, in which `check` finds nothing. */
export function generateFamily(
  family: Family,
  { words, seed, faults = 0 }: FamilyOptions,
): GeneratedStory & { planted: Planted[] } {
  const plot = FAMILIES[family](words, seed);
  const planted = plant(plot, faults, seed);
  return { files: asGreenroom(plot), ink: asInk(plot), planted };
}
