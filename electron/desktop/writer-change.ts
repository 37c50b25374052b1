import type { Edit } from '../../shared/project/change.ts';
import { editsOf, type TextEdit } from '../../shared/project/text-edit.ts';
import { tagsFollowing } from '../assets/tags.ts';
import type { Commit, Project } from '../project/project.ts';

/** What the writer asked for, worked out against a version. It is one step for Undo. */
export interface Plan {
  version: number;
  replacements?: readonly TextEdit[];
  edits?: readonly Edit[];
}

export function commitPlan(project: Project, label: string, { version, replacements = [], edits = [] }: Plan): Commit {
  const textEdits = editsOf(replacements, (file) => project.text(file, version));
  return project.commit({
    origin: { kind: 'writer' },
    version,
    label,
    edits: [...textEdits, ...edits, ...tagsFollowing(project, edits, version)],
  });
}
