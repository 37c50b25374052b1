import { Counts, type Size, type Tally } from './tally.ts';

/** Losing this share of a scene is losing "nearly all" of it. */
const NEARLY_ALL = 0.8;
/** From this many lines on, letters count too, so that a scene cannot be overwritten with as many lines of nothing. */
const LONG_SCENE = 5;

interface Body {
  lines: Counts;
  left: Size;
}

/** What a write would delete, in the writer's words, once it is added to what its command has done already. */
export function newDeletes(earlier: readonly Tally[], next: Tally): string[] {
  const allowed = new Set(deletes(earlier));
  return deletes([...earlier, next]).filter((loss) => !allowed.has(loss));
}

function deletes(tallies: readonly Tally[]): string[] {
  const net = (part: Exclude<keyof Tally, 'bodies'>): Counts => sum(tallies.map((tally) => tally[part]));
  const lostCharacters = keysWhere(net('characters'), -1);
  const areRenamed =
    keysWhere(net('descriptions'), -1).length === 0 && lostCharacters.length <= keysWhere(net('characters'), 1).length;
  return [
    ...keysWhere(net('chapters'), -1).map((file) => `the chapter ${file}`),
    ...(areRenamed ? [] : lostCharacters.map((name) => `the character "${name}"`)),
    ...sceneDeletes(net('scenes'), bodiesOf(tallies)),
  ];
}

function sceneDeletes(scenes: Counts, bodies: Map<string, Body>): string[] {
  const found: string[] = [];
  const heirs = new Set(keysWhere(scenes, 1));
  const arrivals = sum([...bodies.values()].map(({ lines }) => [...lines].filter(([, count]) => count > 0)));
  for (const [scene, body] of bodies) {
    if (scenes.of(scene) < 0) {
      // Lines that fall to a neighbour when a `scene` line goes have not moved: only a new scene is a new name.
      const heir = [...heirs].find((name) => !isEmptied(body, new Counts(bodies.get(name)!.lines)));
      if (heir === undefined) found.push(`the scene "${scene}"`);
      else heirs.delete(heir);
    } else if (isEmptied(body, arrivals)) {
      found.push(`nearly all of the scene "${scene}"`);
    }
  }
  return found;
}

/** A line that left is not lost if it turns up among `arrivals`, each of which stands for one line only. */
function isEmptied({ lines, left }: Body, arrivals: Counts): boolean {
  const [original, lost] = [{ ...left }, { lines: 0, letters: 0 }];
  for (const [line, count] of lines) {
    const moved = count < 0 ? Math.min(-count, Math.max(0, arrivals.of(line))) : 0;
    arrivals.add(line, -moved);
    grow(original, line, -count);
    grow(lost, line, -count - moved);
  }
  if (original.lines <= 0) return false;
  if (lost.lines >= original.lines * NEARLY_ALL) return true;
  return original.lines >= LONG_SCENE && lost.letters >= original.letters * NEARLY_ALL;
}

function bodiesOf(tallies: readonly Tally[]): Map<string, Body> {
  const byScene = Map.groupBy(
    tallies.flatMap(({ bodies }) => bodies),
    ({ scene }) => scene,
  );
  return new Map(
    [...byScene].map(([scene, parts]) => [
      scene,
      { lines: sum(parts.map(({ lines }) => lines)), left: parts.at(-1)!.left },
    ]),
  );
}

function grow(size: Size, line: string, count: number): void {
  size.lines += count;
  size.letters += count * line.length;
}

function sum(parts: readonly Iterable<[string, number]>[]): Counts {
  const total = new Counts();
  for (const part of parts) for (const [key, count] of part) total.add(key, count);
  return total;
}

function keysWhere(counts: Counts, sign: 1 | -1): string[] {
  return [...counts].flatMap(([key, count]) => (Math.sign(count) === sign ? key : []));
}
