import { textOf, type Commit, type FileChange } from './project-file.ts';
import type { StoryUpdate } from '../../shared/story/story.ts';
import type { Timeline } from './timeline.ts';

type ChapterUpdates = NonNullable<StoryUpdate['chapters']>;

/** What the story worker must hear of a commit's chapters or translations. Removals come first, since a path may change hands. */
export function textUpdates(of: 'chapter' | 'translation', { files }: Commit, timeline: Timeline): ChapterUpdates {
  const changed = files.filter(({ kind }) => kind === of);
  const left = changed.flatMap(({ action, file, from }) => (action === 'delete' ? file : (from ?? [])));
  const arrival = ({ action, file, hunks }: FileChange): ChapterUpdates[number] =>
    action === 'edit' ? { file, hunks } : { file, text: textOf(timeline.files.get(file)!.lines!) };
  return [
    ...left.map((file) => ({ file, removed: true as const })),
    ...changed.filter(({ action }) => action !== 'delete').map(arrival),
  ];
}
