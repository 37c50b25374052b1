import { distance } from 'fastest-levenshtein';
import { commonEnds } from './common-ends.ts';

/** How far a line may have slid from its place. It keeps the work in step with the number of lines. */
const REACH = 24;
/** Only this much of a line is compared. */
const SAMPLE = 200;
const ALIKE = 0.4;

/** Which added line is an edit of which removed one, as pairs of indexes, the most alike first. */
export function pairLines(removed: readonly string[], added: readonly string[]): [number, number][] {
  const likeness = (from: number, to: number): number => {
    const [a, b] = [removed[from]!.trim().slice(0, SAMPLE), added[to]!.trim().slice(0, SAMPLE)];
    const { head, tail } = commonEnds(a, b);
    return (
      1 - distance(a.slice(head, a.length - tail), b.slice(head, b.length - tail)) / Math.max(a.length, b.length, 1)
    );
  };
  const inPlace = removed.length === added.length && removed.every((_, i) => likeness(i, i) > 0.75);
  if (inPlace) return removed.map((_, i) => [i, i]);

  const candidates: { from: number; to: number; score: number }[] = [];
  for (const from of removed.keys()) {
    const middle = Math.floor(((from + 0.5) * added.length) / removed.length);
    for (let to = Math.max(0, middle - REACH); to < Math.min(added.length, middle + REACH); to++) {
      const score = likeness(from, to);
      if (score >= ALIKE) candidates.push({ from, to, score });
    }
  }
  return candidates
    .sort((a, b) => b.score - a.score || Math.abs(a.from - a.to) - Math.abs(b.from - b.to))
    .map(({ from, to }) => [from, to]);
}
