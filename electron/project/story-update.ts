import type { Commit, FileChange } from './project-file.ts';
import type { StoryUpdate } from '../../shared/story/story.ts';
import type { Timeline } from './timeline.ts';

type ChapterUpdates = NonNullable<StoryUpdate['chapters']>;

/** What the story worker must hear of a commit's chapters. Removals come first, since a path may change hands. */
export function chapterUpdates({ files }: Commit, timeline: Timeline): ChapterUpdates {
  const chapters = files.filter(({ kind }) => kind === 'chapter');
  const left = chapters.flatMap(({ action, file, from }) => (action === 'delete' ? file : (from ?? [])));
  const arrival = ({ action, file, hunks }: FileChange): ChapterUpdates[number] =>
    action === 'edit' ? { file, hunks } : { file, text: timeline.files.get(file)!.lines!.join('') };
  return [
    ...left.map((file) => ({ file, removed: true as const })),
    ...chapters.filter(({ action }) => action !== 'delete').map(arrival),
  ];
}
