import type { Scenes } from '../../runtime/interpreter.ts';
import { startingSnapshot, type Snapshot } from '../../runtime/playthrough.ts';
import { entryOf, type CompiledScene, type Header } from '../../runtime/program.ts';
import type { Scene, Story } from '../story.ts';
import { compileScene } from './compile-scene.ts';
import { scenesOf } from './compile-story.ts';
import { followRoute } from './follow-route.ts';
import { Milestones } from './milestones.ts';
import { arrivalsFrom, distancesTo, findRoute, type Arrival } from './routes.ts';

/** A reader on the threshold of a scene. It holds while the header and all other scenes stay as they are. */
interface Approach {
  header: string;
  others: Scene[];
  scene: string;
  label?: string;
  snapshot: Snapshot;
}

// Kept so that typing in a scene costs only that scene, however long the way to it is.
const lastApproach = new WeakMap<Story, Approach>();

/** The ways from the start, which hold while no scene changes. */
interface Survey {
  start: string;
  all: Scene[];
  scenes: Scenes;
  arrivals: Arrival[];
  milestones: Milestones;
}

const surveys = new WeakMap<Story, Survey>();

function surveyOf(story: Story, start: string, all: Scene[]): Survey {
  const last = surveys.get(story);
  if (last?.start === start && areSame(last.all, all)) return last;
  // Of two scenes with one name, the first counts.
  const named = new Map(all.toReversed().map((scene) => [scene.name, scene]));
  const scenes: Scenes = (name) => (named.has(name) ? compileScene(named.get(name)!) : null);
  const arrivals = [...arrivalsFrom(scenes, { scene: start }, ['jump', 'call'])];
  const survey = { start, all, scenes, arrivals, milestones: last?.milestones ?? new Milestones() };
  surveys.set(story, survey);
  return survey;
}

/** The state and stage of a reader who has come by a short route from the start to an instruction. */
export function arriveAt(story: Story, header: Header, target: CompiledScene, goal: number): Snapshot {
  const compiled = scenesOf(story);
  const scenes: Scenes = (name) => (name === target.name ? target : compiled(name));
  const distances = distancesTo(target, goal);
  const all = story.scenes();
  const basis = { header: JSON.stringify(header), others: all.filter(({ name }) => name !== target.name) };

  function approach(): { snapshot: Snapshot; from: number } {
    const last = lastApproach.get(story);
    const entry = last?.scene === target.name ? entryOf(target, last.label) : undefined;
    if (last && entry !== undefined && distances.has(entry) && holds(last, basis)) {
      return { snapshot: structuredClone(last.snapshot), from: entry };
    }
    const survey = surveyOf(story, header.start, all);
    const route = findRoute(survey.arrivals, (scene, from) =>
      scene === target && distances.has(from) ? from : undefined,
    );
    // No reader gets here, so begin as far up the scene as leads to the goal.
    if (!route)
      return { snapshot: startingSnapshot(header, 0), from: target.code.findIndex((_, at) => distances.has(at)) };

    const snapshot = survey.milestones.walk(header, survey.scenes, route);
    const { from } = route.at(-1)!;
    const threshold = target.code[from]!;
    const beenHere = [...snapshot.state.visits.keys()].some((place) => place.split('.')[0] === target.name);
    if (!beenHere && threshold.op === 'enter') {
      lastApproach.set(story, {
        ...basis,
        scene: target.name,
        label: threshold.label,
        snapshot: structuredClone(snapshot),
      });
    }
    return { snapshot, from };
  }

  const { snapshot, from } = approach();
  followRoute(header, scenes, snapshot, [{ scene: target, from, to: goal }]);
  return snapshot;
}

function holds(last: Approach, { header, others }: Pick<Approach, 'header' | 'others'>): boolean {
  return last.header === header && areSame(last.others, others);
}

function areSame(scenes: Scene[], others: Scene[]): boolean {
  return scenes.length === others.length && scenes.every((scene, at) => scene === others[at]);
}
