import { enclosing } from './arrange.ts';
import { cardsBetween, type Sheet } from './blocks.ts';
import { insertAfter, type Outcome } from './outcome.ts';

/** Opens a note above the scene that holds a line, unless it has one. */
export function addSynopsis(sheet: Sheet, line: number): Outcome | undefined {
  const scene = enclosing(sheet, line, ['scene']);
  if (!scene || cardsBetween(sheet, scene).first < scene) return undefined;
  return insertAfter(sheet, scene - 1, ['// ']);
}
