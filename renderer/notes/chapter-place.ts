import { kindOf } from '../../shared/project/paths.ts';
import { type Caret, reveal, useWorkspace } from '../store.ts';

let left: { file: string; caret: Caret } | undefined;

export function isNote(file: string | undefined): file is string {
  return kindOf(file ?? '') === 'note';
}

/** A note takes the place of the open chapter. This puts the chapter back, as the writer left it. */
export function returnToChapter(): void {
  const { project, target, file } = useWorkspace.getState();
  if (!project || !isNote(target?.file ?? file)) return;
  const { chapters } = project;
  if (left && chapters.includes(left.file))
    reveal(left.file, left.caret.line, { column: left.caret.column, focus: false });
  else if (chapters[0]) reveal(chapters[0], 1, { focus: false });
}

useWorkspace.subscribe(({ project, file, caret, tab }, before) => {
  if (project?.id !== before.project?.id) left = undefined;
  else if (file && !isNote(file)) left = { file, caret };
  if (before.tab === 'Notes' && tab !== 'Notes') returnToChapter();
});
