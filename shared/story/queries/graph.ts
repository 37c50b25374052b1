import type { Dependent, Impact, Routes } from '../../contract/graph.ts';
import type { Uses } from '../../contract/structure.ts';
import { Refusal } from '../../refusal.ts';
import { directionsFor } from '../graph/directions.ts';
import { dependentsOf, strandedWithout } from '../graph/impact.ts';
import { routesBetween } from '../graph/routes.ts';
import { targetNamed } from '../graph/targets.ts';
import { suggestion } from '../near-name.ts';
import { isFile, referencesTo, usesPerSection, type Target } from '../references.ts';
import { filesOf } from '../rename.ts';
import type { Story } from '../story.ts';
import { quoted } from './structure.ts';

const LISTED = 500;

export const graphQueries = {
  targetNamed: (story: Story, words: string): { target: Target } => ({ target: targetNamed(story, words) }),

  /** Declarations come first. An asset is declared by its `files`. */
  occurrences(story: Story, target: Target, offset: number, limit: number): Uses & { files: string[] } {
    const counts = new Map<string, number>();
    for (const [{ file }, count] of usesPerSection(story, target)) counts.set(file, (counts.get(file) ?? 0) + count);
    // Chapters past the page are only counted.
    let uses = 0;
    const near = new Set<string>();
    for (const file of story.files()) {
      if (uses < offset + limit) near.add(file);
      uses += counts.get(file) ?? 0;
    }
    const { declared = [], used = [] } = Object.groupBy(
      referencesTo(story, target, ({ file }) => near.has(file)),
      ({ role }) => (role === 'declaration' ? 'declared' : 'used'),
    );
    const [all, total] = [declared.concat(used), declared.length + uses];
    const files = isFile(target) ? filesOf(story, target).map(({ file }) => file) : [];
    return { references: all.slice(offset, offset + limit).map(quoted), total, files };
  },

  impact(story: Story, target: Target, offset: number = 0, limit: number = LISTED): Impact {
    const name = target.name.normalize();
    const dependents: Dependent[] = [];
    for (const each of dependentsOf(story, { ...target, name })) if (dependents.push(each) > offset + limit) break;
    const stranded = target.kind === 'scene' ? strandedWithout(story, name) : [];
    return {
      dependents: dependents.slice(offset, offset + limit),
      hasMore: dependents.length > offset + limit,
      stranded: stranded.slice(0, limit),
      strandedTotal: stranded.length,
    };
  },

  routes(story: Story, from: string, to: string): Routes {
    const { routes, isAll } = routesBetween(story, sceneNamed(story, from), sceneNamed(story, to));
    return { routes: routes.map((legs) => legs.map((leg) => directionsFor(story, leg))), isAll };
  },
};

function sceneNamed(story: Story, name: string): string {
  const scene = story.scene(name);
  if (scene) return scene.name;
  throw new Refusal(`There is no scene "${name}".${suggestion(name, story.view.index.names('scene'))}`);
}
