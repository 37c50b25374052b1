import type { OutlineChapter } from '../../shared/contract/editor.ts';
import { stemOf } from '../../shared/project/paths.ts';
import type { Diagnostic } from '../../shared/story/answers.ts';

export interface OutlineRow {
  kind: 'chapter' | 'scene';
  name: string;
  file: string;
  line: number;
  /** The worst problem in it. */
  mark?: Diagnostic['severity'];
}

/** A chapter's row and those of its scenes. Until the story has been read there is only the first. */
export function outlineRows(
  file: string,
  chapter: OutlineChapter | undefined,
  diagnostics: readonly Diagnostic[] = [],
): OutlineRow[] {
  const heading: OutlineRow = { kind: 'chapter', name: chapter?.title ?? stemOf(file), file, line: 1 };
  const scenes = (chapter?.scenes ?? []).map(({ name, line }): OutlineRow => ({ kind: 'scene', name, file, line }));
  let at = -1;
  for (const { line, severity } of diagnostics.toSorted((a, b) => a.line - b.line)) {
    while ((scenes[at + 1]?.line ?? Infinity) <= line) at++;
    for (const row of [heading, scenes[at]]) if (row && row.mark !== 'error') row.mark = severity;
  }
  return [heading, ...scenes];
}
