import { linking, type Linking } from '../linking.ts';
import { sheetsOf } from '../map.ts';
import type { Story } from '../story.ts';

export const mapQueries = {
  /** Each `Sheet` as JSON, which crosses processes cheaply and shows at a glance whether it has changed. */
  mapSheets: (story: Story): { sheets: string[] } => ({
    sheets: sheetsOf(story).map((sheet) => JSON.stringify(sheet)),
  }),
  linking: (story: Story, from: string, to: string): Linking & { version: number } => ({
    ...linking(story, from, to),
    version: story.version,
  }),
};
