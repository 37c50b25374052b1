import type { Reader } from './reader.ts';
import type { Stop } from './stop.ts';

/**
 * A taste in moves for one playthrough: lower is better. Left to chance, counters drift far from all that they are
 * compared with, so it holds each near a mark of their size, where a few picks can tip a condition either way.
 */
export function temperOf(reader: Reader): (stop: Stop) => number {
  // Some marks lie below zero, since counters mostly rise and must be leant on.
  const scale = reader.chance() * 1.5 - 0.75;
  const marks = new Map<string, number | undefined>();

  function strain(name: string, value: unknown): number {
    if (!marks.has(name)) {
      const constants = [...(reader.survey.constants.get(name) ?? [])];
      marks.set(name, reader.anyOf(constants.filter((constant) => typeof constant === 'number')));
    }
    const mark = marks.get(name);
    return typeof value === 'number' && mark !== undefined ? (value - mark * scale) ** 2 : 0;
  }

  return ({ changes }) =>
    changes.reduce(
      (sum, { ledger, key, before, after }) =>
        ledger.name === 'variable' ? sum + strain(key, after) - strain(key, before) : sum,
      4 * reader.chance(),
    );
}
