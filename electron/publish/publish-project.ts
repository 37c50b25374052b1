import type { Place, Published, Step, Stopped } from '../../shared/contract/publish.ts';
import { Refusal } from '../../shared/refusal.ts';
import { errand } from '../language/errands.ts';
import type { Project } from '../project/project.ts';
import type { Database } from '../storage/database.ts';
import { readSetting, saveSetting } from '../desktop/settings.ts';
import { landed } from './landing.ts';
import type { News } from './publish-worker.ts';

/** Kept by the app, so that neither a shared project nor an agent can name a place. */
export function publishingPlace(db: Database, projectId: number): Place | undefined {
  return readSetting(db, 'publishingPlaces')[projectId];
}

export function setPublishingPlace(db: Database, projectId: number, place: Place): void {
  saveSetting(db, 'publishingPlaces', { ...readSetting(db, 'publishingPlaces'), [projectId]: place });
}

interface Watchers {
  onStep?: (step: Step) => void;
  /** Runs in one step with the landing, and may throw to prevent it. */
  beforeLanding?: () => void;
}

/** Publishes the open project from a thread of its own. */
export async function publishProject(
  project: Project,
  out: string,
  { onStep, beforeLanding }: Watchers,
): Promise<Published | Stopped> {
  project.settle();
  if (project.trouble) throw new Refusal('The latest changes are not saved yet. Publish again once they are.');
  for await (const news of errand<News>('publish-worker', { dir: project.root, out })) {
    if ('step' in news) onStep?.(news.step);
    else if ('refusal' in news) throw new Refusal(news.refusal);
    else return 'errors' in news ? news : landed(news, beforeLanding).then(() => news.published);
  }
  throw new Error('The publishing thread stopped without a word.');
}
