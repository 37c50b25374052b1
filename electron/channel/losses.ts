import { Counts } from './counts.ts';
import { grow, type Size, type Substance } from './substance.ts';
import type { Tally } from './tally.ts';

/** What a command has made of one scene or note. */
export interface Loss {
  original: Size;
  /** Net of the lines that moved elsewhere, and of those written in their place. */
  lost: Size;
  /** How many lines are no longer in the story word for word. */
  changed: number;
  /** Where its lines went. */
  movedTo: Set<string>;
}

/** Follows every line that left a scene. One that turns up elsewhere stands for one line only, and replaces none. */
export function lossesOf(tallies: readonly Tally[]): Map<string, Loss> {
  const parts = Map.groupBy(
    tallies.flatMap(({ bodies }) => bodies),
    ({ name }) => name,
  );
  const losses = new Map<string, Loss>();
  const arrivals = new Map<Substance, string[]>();
  const departures: { line: Substance; loss: Loss }[] = [];
  for (const [name, writes] of parts) {
    const original = { ...writes.at(-1)!.left };
    const loss = { original, lost: { lines: 0, letters: 0 }, changed: 0, movedTo: new Set<string>() };
    losses.set(name, loss);
    for (const [line, count] of Counts.sum(writes.map(({ lines }) => lines))) {
      grow(original, line, -count);
      if (count > 0 && !arrivals.has(line)) arrivals.set(line, []);
      for (let left = count; left > 0; left--) arrivals.get(line)!.push(name);
      for (let left = -count; left > 0; left--) departures.push({ line, loss });
    }
  }

  const arrives = (line: Substance, { movedTo }: Loss): boolean => {
    const body = arrivals.get(line)?.pop();
    if (body !== undefined) movedTo.add(body);
    return body !== undefined;
  };
  const wordings = lastWordings(tallies);
  for (const { line, loss } of departures.filter(({ line, loss }) => !arrives(line, loss))) {
    loss.changed++;
    grow(loss.lost, line, 1);
    const wording = wordings.get(line);
    if (wording && arrives(wording, loss)) grow(loss.lost, wording, -1);
  }
  // A line that is written over and over is filler, and makes up for one line at most.
  const reworded = new Set(departures.map(({ line }) => wordings.get(line)));
  for (const [line, bodies] of arrivals) {
    if (!reworded.has(line)) for (const body of new Set(bodies)) grow(losses.get(body)!.lost, line, -1);
  }
  return losses;
}

/** What each line reads now, taking the new lines of a write to reword, in order, those that it took from their scene. */
function lastWordings(tallies: readonly Tally[]): Map<Substance, Substance> {
  const wordings = new Map<Substance, Substance>();
  for (const { bodies } of tallies.toReversed()) {
    const story = Counts.sum(bodies.map(({ lines }) => lines));
    for (const body of bodies) {
      const lines = new Counts(body.lines);
      const fresh = lines.gained().filter((line) => story.of(line) > 0);
      const gone = lines.lost().filter((line) => story.of(line) < 0);
      gone.slice(0, fresh.length).forEach((line, at) => wordings.set(line, wordings.get(fresh[at]!) ?? fresh[at]!));
    }
  }
  return wordings;
}
