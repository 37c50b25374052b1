import type { Place } from '../../shared/contract/window.ts';
import { kindOf } from '../../shared/project/paths.ts';
import { useOpenText } from '../editor/open-text.ts';
import { positionOf } from '../editor/position.ts';
import { type Caret, reveal, useWorkspace } from '../store.ts';
import { isEditor } from '../workspace/layout.ts';

let left: { file: string; caret: Caret } | undefined;

/** Whether the Notes tab edits it: a note, or the theme. */
export function isNote(file: string | undefined): file is string {
  return ['note', 'theme'].includes(kindOf(file ?? '')!);
}

/** The caret or, while a note is open, where it was left in a chapter. */
export function caretPlace(): Place | undefined {
  const now = useWorkspace.getState();
  const place = isNote(now.file) ? left : now;
  return place?.file === undefined ? undefined : { file: place.file, line: place.caret.line };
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

// A new synopsis or character pushes lines down, and no editor is on screen to take the caret with them.
useOpenText.subscribe(({ text, changes }, before) => {
  const { tab, file, caret } = useWorkspace.getState();
  if (!text || !changes || !before.text || isEditor(tab) || isNote(file)) return;
  const position = changes.mapPos(positionOf(before.text, caret.line, caret.column), 1);
  const line = text.lineAt(position);
  useWorkspace.setState({ caret: { line: line.number, column: position - line.from } });
});
