import type { StoryEvent } from '../../runtime/events.ts';
import { Interpreter, type Scenes } from '../../runtime/interpreter.ts';
import type { Snapshot } from '../../runtime/playthrough.ts';
import { placeName, type CompiledScene, type Header, type Place } from '../../runtime/program.ts';
import { applyCue, placeSprite, type Stage } from '../../runtime/stage.ts';
import { roll } from '../../runtime/state.ts';
import { arrivalsFrom, distancesTo, exitsFrom, findRoute, successors, type Leg } from './routes.ts';

// Past either limit a call on the way is stepped over, which keeps recursion in a story from costing more.
const MAX_DETOURS = 2000;
const MAX_DETOUR_DEPTH = 8;

/**
 * Takes a reader along a route, changing their snapshot in place. The interpreter runs each line on the way, and
 * conditions go as they fall unless that would leave the route.
 */
export function followRoute(header: Header, scenes: Scenes, { state, stage }: Snapshot, route: Leg[]): void {
  const interpreter = new Interpreter(header, scenes, state);
  const waysBack = new Map<string, Leg[] | undefined>();
  let detours = 0;

  function run(): void {
    let event = interpreter.step();
    for (; event?.type === 'random'; event = interpreter.step()) interpreter.draw(roll(state, event.low, event.high));
    state.draws.length = 0;
    if (event) dress(stage, event);
  }

  function detour(place: Place, depth: number): void {
    if (depth >= MAX_DETOUR_DEPTH || ++detours > MAX_DETOURS) return;
    const name = placeName(place);
    if (!waysBack.has(name)) waysBack.set(name, findRoute(arrivalsFrom(scenes, place, ['jump']), nearestReturn));
    const frames = [...state.frames];
    run();
    if (state.frames.length > frames.length) follow(waysBack.get(name) ?? [], depth + 1);
    state.frames = frames;
  }

  function cross({ scene, from, to }: Leg, depth: number): void {
    const frame = Object.assign(state.frames.at(-1)!, { scene: scene.name, at: from });
    // Where no caller gave a parameter, its name stands in for it.
    for (const name of scene.parameters) if (!frame.locals.has(name)) frame.locals.set(name, name);
    const distances = distancesTo(scene, to);
    const distance = (at: number) => distances.get(at) ?? Infinity;
    const tried = new Set<number>();
    while (frame.at !== to) {
      const { at } = frame;
      const instruction = scene.code[at]!;
      if (instruction.op === 'call') detour(instruction.place, depth);
      else if (instruction.op !== 'jump' && instruction.op !== 'choice') run();
      // A condition has its way only once, or a loop could keep the reader for ever.
      const steered = frame.at === at || !distances.has(frame.at) || tried.has(at);
      if (instruction.op === 'branch') tried.add(at);
      if (!steered) continue;
      const next = successors(scene, at).reduce((best, other) => (distance(other) < distance(best) ? other : best));
      const option = instruction.op === 'choice' && instruction.options.find((option) => option.to === next);
      if (option) interpreter.pick(option.id);
      frame.at = next;
    }
  }

  function follow(legs: Leg[], depth: number): void {
    for (const [index, leg] of legs.entries()) {
      if (index > 0) run();
      cross(leg, depth);
    }
  }

  follow(route, 0);
}

/** Does to the stage what an event would do in play. */
export function dress(stage: Stage, event: StoryEvent): void {
  if (event.type === 'cue') applyCue(stage, event.cue);
  if (event.type === 'say' && event.say.pose) placeSprite(stage, event.sprites!, event.say.pose);
}

function nearestReturn(scene: CompiledScene, from: number): number | undefined {
  return exitsFrom(scene, from).find((at) => scene.code[at]!.op === 'return');
}
