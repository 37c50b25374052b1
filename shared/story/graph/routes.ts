import { entryOf, type CompiledScene } from '../../runtime/program.ts';
import { compileScene } from '../compiler/compile-scene.ts';
import { scenesOf } from '../compiler/compile-story.ts';
import { exitsFrom, type Leg } from '../compiler/routes.ts';
import type { Story } from '../story.ts';

const MAX_ROUTES = 3;

interface Entry {
  scene: CompiledScene;
  from: number;
}

interface Trail extends Entry {
  length: number;
  /** The scene whose callers a `return` leads to. After a call there is none: the caller's own trail steps over it. */
  root?: string;
  by?: { trail: Trail; exit: number };
}

/** The few routes through the fewest scenes, by the shape of the story. None comes into a scene the same way twice. */
export function routesBetween(story: Story, start: string, goal: string): { routes: Leg[][]; isAll: boolean } {
  const scenes = scenesOf(story);
  const trails: Trail[] = [{ scene: scenes(start)!, from: 0, length: 0, root: start }];
  // The trails that came by each instruction, those inside a call apart since they have fewer ways on.
  const [free, called] = [
    new Map<object, Trail[]>([[trails[0]!.scene.code[0]!, [...trails]]]),
    new Map<object, Trail[]>(),
  ];
  const returns = new Map<string, Entry[]>();
  const routes: Leg[][] = [];
  let isAll = true;

  function waysOn({ scene, root }: Trail, exit: number): (Entry & Pick<Trail, 'root'>)[] {
    const instruction = scene.code[exit]!;
    if (!('place' in instruction)) {
      if (root === undefined) return [];
      if (!returns.has(root)) returns.set(root, afterCallsTo(story, root));
      return returns.get(root)!.map((entry) => ({ ...entry, root: entry.scene.name }));
    }
    const { op, place } = instruction;
    const next = scenes(place.scene);
    const from = next ? entryOf(next, place.label) : undefined;
    if (!next || from === undefined || (op === 'jump' && next === scene && goal !== scene.name)) return [];
    return [{ scene: next, from, root: op === 'jump' ? root : undefined }];
  }

  for (const trail of trails) {
    for (const exit of exitsFrom(trail.scene, trail.from)) {
      for (const way of waysOn(trail, exit)) {
        const next = { ...way, length: trail.length + 1, by: { trail, exit } };
        if (way.scene.name === goal) {
          if (routes.length === MAX_ROUTES) return { routes, isAll: false };
          routes.push(legsOf(next));
          continue;
        }
        const [seen, entry] = [way.root === undefined ? called : free, way.scene.code[way.from]!];
        const earlier = seen.get(entry) ?? [];
        if (earlier.length > 0 && passes(trail, earlier)) continue;
        if (earlier.length > MAX_ROUTES) isAll = false;
        else seen.set(entry, [...earlier, trails[trails.push(next) - 1]!]);
      }
    }
  }
  // A trail is dropped only where others go on, so no route at all is certain.
  return { routes, isAll: isAll || routes.length === 0 };
}

function passes(trail: Trail | undefined, earlier: readonly Trail[]): boolean {
  for (; trail && trail.length >= earlier[0]!.length; trail = trail.by?.trail) if (earlier.includes(trail)) return true;
  return false;
}

function legsOf({ by }: Trail): Leg[] {
  const legs: Leg[] = [];
  for (; by; { by } = by.trail) legs.push({ scene: by.trail.scene, from: by.trail.from, to: by.exit });
  return legs.reverse();
}

/** Where play goes on after each call that may end up in a scene. */
function afterCallsTo(story: Story, name: string): Entry[] {
  const entries: Entry[] = [];
  const callees = new Set([name]);
  for (const callee of callees) {
    for (const { section, edges = [] } of story.view.index.facts('used-scene', callee)) {
      if (!section.scene || story.scene(section.scene.name) !== section.scene) continue;
      for (const { kind, statement } of edges) {
        if (kind === 'jump') callees.add(section.scene.name);
        if (kind !== 'call') continue;
        const scene = compileScene(section.scene);
        const at = scene.code.findIndex(({ op, line }) => op === 'call' && line === statement.line);
        if (at >= 0) entries.push({ scene, from: at + 1 });
      }
    }
  }
  return entries.sort((a, b) => a.scene.name.localeCompare(b.scene.name) || a.from - b.from);
}
