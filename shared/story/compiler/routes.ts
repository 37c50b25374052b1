import type { Scenes } from '../../runtime/interpreter.ts';
import { entryOf, type CompiledScene, type Place } from '../../runtime/program.ts';

// Routes follow the shape of the story and ignore its conditions, so finding one costs no more than reading it once.

/** A stretch of a route within one scene. */
export interface Leg {
  scene: CompiledScene;
  from: number;
  to: number;
}

/** Where an instruction can lead within its scene. A call comes back, and a broken line is stepped over. */
export function successors(scene: CompiledScene, at: number): number[] {
  const instruction = scene.code[at]!;
  switch (instruction.op) {
    case 'branch':
      return [at + 1, instruction.otherwise];
    case 'goto':
      return [instruction.to];
    case 'choice':
      return [...instruction.options.map(({ to }) => to), instruction.otherwise].filter((to) => to !== undefined);
    case 'jump': {
      const to = instruction.place.scene === scene.name ? entryOf(scene, instruction.place.label) : undefined;
      return to === undefined ? [] : [to];
    }
    case 'return':
    case 'end':
      return [];
    default:
      return at + 1 < scene.code.length ? [at + 1] : [];
  }
}

function spread(start: number, neighbours: (at: number) => number[]): Map<number, number> {
  const distances = new Map([[start, 0]]);
  for (const [at, distance] of distances) {
    for (const next of neighbours(at)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

/** Remembers a few answers for each scene, for as long as the scene lives. */
function remembered<T>(compute: (scene: CompiledScene, at: number) => T): (scene: CompiledScene, at: number) => T {
  const answers = new WeakMap<CompiledScene, Map<number, T>>();
  return (scene, at) => {
    let known = answers.get(scene);
    if (!known || known.size > 32) answers.set(scene, (known = new Map()));
    if (!known.has(at)) known.set(at, compute(scene, at));
    return known.get(at)!;
  };
}

/** How far each instruction is from `goal`, for those that can lead there. */
export const distancesTo = remembered((scene, goal) => {
  const before = scene.code.map((): number[] => []);
  for (const at of scene.code.keys()) for (const next of successors(scene, at)) before[next]!.push(at);
  return spread(goal, (at) => before[at]!);
});

/** The jumps, calls and returns that can be reached from an instruction, nearest first. */
export const exitsFrom = remembered((scene, from) =>
  [...spread(from, (at) => successors(scene, at)).keys()].filter((at) =>
    ['jump', 'call', 'return'].includes(scene.code[at]!.op),
  ),
);

/** A way into a scene, with the way to it. */
export interface Arrival {
  scene: CompiledScene;
  from: number;
  by?: { arrival: Arrival; exit: number };
}

/** Every way into a scene that `ways` lead to, those through the fewest scenes first. */
export function* arrivalsFrom(scenes: Scenes, start: Place, ways: readonly ('jump' | 'call')[]): Generator<Arrival> {
  const arrivals = new Map<object, Arrival>();
  function arrive(place: Place, by?: Arrival['by']): void {
    const scene = scenes(place.scene);
    const from = scene ? entryOf(scene, place.label) : undefined;
    if (!scene || from === undefined || arrivals.has(scene.code[from]!)) return;
    arrivals.set(scene.code[from]!, { scene, from, by });
  }

  arrive(start);
  for (const arrival of arrivals.values()) {
    yield arrival;
    const { scene, from } = arrival;
    for (const exit of exitsFrom(scene, from)) {
      const instruction = scene.code[exit]!;
      if (!('place' in instruction) || !ways.includes(instruction.op)) continue;
      const staysInScene = instruction.op === 'jump' && instruction.place.scene === scene.name;
      if (!staysInScene) arrive(instruction.place, { arrival, exit });
    }
  }
}

/** The route to the first arrival for which `goal` names an instruction. */
export function findRoute(
  arrivals: Iterable<Arrival>,
  goal: (scene: CompiledScene, from: number) => number | undefined,
): Leg[] | undefined {
  for (const arrival of arrivals) {
    const { scene, from } = arrival;
    const to = goal(scene, from);
    if (to === undefined) continue;
    const legs = [{ scene, from, to }];
    for (let { by } = arrival; by; { by } = by.arrival) {
      legs.push({ scene: by.arrival.scene, from: by.arrival.from, to: by.exit });
    }
    return legs.reverse();
  }
  return undefined;
}
