import { Conflict, type Edit } from '../../shared/project/change.ts';
import { editsOf, type TextEdit } from '../../shared/project/text-edit.ts';
import type { Project } from '../project/project.ts';

/** The edits of what was staged, provided that every one of its files still reads as it did. */
export function stagedEdits(project: Project, staged: readonly TextEdit[], version: number): Edit[] {
  const files = [...new Set(staged.map(({ file }) => file))];
  project.settle(files);
  for (const file of files) {
    const [was, is] = [project.text(file, version), project.text(file)];
    if (was && is?.eq(was)) continue;
    throw new Conflict(
      `${file} has changed since the rewrite was staged, so no file was written. Stage it again.`,
      file,
    );
  }
  return editsOf(staged, (file) => project.text(file));
}
