import { Refusal } from '../../shared/refusal.ts';

export const MAX_SEED = 2 ** 32 - 1;

export function wholeNumber(flag: string, typed: string, least: number, most: number): number {
  if (!/^\d+$/.test(typed) || Number(typed) < least || Number(typed) > most) {
    throw new Refusal(`${flag} takes a whole number from ${least} to ${most}. "${typed}" is not one.`);
  }
  return Number(typed);
}
