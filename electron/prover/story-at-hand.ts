import type { Story } from '../../shared/story/story.ts';
import type { StoryClient } from '../language/story-client.ts';
import { proverQueries } from './queries.ts';

/** A story of this thread, as a job takes it. */
export function atHand(story: Story): Pick<StoryClient, 'parcel'> {
  return { parcel: () => Promise.resolve({ ...proverQueries.parcel(story), version: story.version }) };
}
