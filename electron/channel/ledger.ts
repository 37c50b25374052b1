import type { Diagnostic } from '../../shared/story/answers.ts';
import type { Problems } from '../language/problems.ts';
import { Counts } from './counts.ts';

/** Which problems each seat's command already knows of. Position is no part of a problem's identity. */
export class Ledger {
  readonly #bySeat = new Map<number, { commandId: string; known: Problems }>();

  /** A seat that has gone would otherwise hold its story's problems for good. */
  keepOnly(isOpen: (commandId: string) => boolean): void {
    for (const [seatId, { commandId }] of this.#bySeat) if (!isOpen(commandId)) this.#bySeat.delete(seatId);
  }

  /**
   * The problems after a write that are new to its command. What stood before the command's first write is known,
   * and a problem is forgotten once it is fixed, so that it is new again if it comes back. A renamed file is the same file.
   */
  news(
    seatId: number,
    commandId: string,
    before: Problems,
    after: Problems,
    changed: readonly { file: string; from?: string }[] = [],
  ): Diagnostic[] {
    const entry = this.#bySeat.get(seatId);
    const known = entry?.commandId === commandId ? entry.known : before;
    this.#bySeat.set(seatId, { commandId, known: after });
    if (known === after && before === after) return [];
    const oldNames = new Map(changed.map(({ file, from }) => [file, from]));
    return [...after].flatMap(([file, found]) => {
      const name = oldNames.get(file) ?? file;
      return newsIn(found, before.get(name), known.get(name));
    });
  }
}

/** Those of a file's problems that go beyond what stood before, or beyond what is known. */
export function newsIn(after: Diagnostic[], before: Diagnostic[] = [], known: Diagnostic[] = []): Diagnostic[] {
  if (after === before && after === known) return [];
  const [standing, told] = [countsOf(before), countsOf(known)];
  // Of several alike, the ones that have not moved are taken to be the old ones.
  const places = new Set(before.map(placeOf));
  const { old = [], moved = [] } = Object.groupBy(after, (found) => (places.has(placeOf(found)) ? 'old' : 'moved'));
  const met = new Counts();
  return [...old, ...moved].filter((found) => {
    const key = keyOf(found);
    met.add(key, 1);
    return met.of(key) > Math.min(told.of(key), standing.of(key));
  });
}

function keyOf({ severity, code, message, source = '' }: Diagnostic): string {
  return `${source}\n${severity}\n${code}\n${message}`;
}

function placeOf(diagnostic: Diagnostic): string {
  return `${diagnostic.line}\n${keyOf(diagnostic)}`;
}

function countsOf(diagnostics: readonly Diagnostic[]): Counts {
  const counts = new Counts();
  for (const diagnostic of diagnostics) counts.add(keyOf(diagnostic), 1);
  return counts;
}
