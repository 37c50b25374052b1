import type { Change, Edit } from '../../shared/project/change.ts';
import { editsOf, type TextEdit } from '../../shared/project/text-edit.ts';
import { tagsFollowing } from '../assets/tags.ts';
import type { Commit, Project } from '../project/project.ts';

/** What the writer asked for, worked out against a version. It is one step for Undo. */
export interface Plan {
  version: number;
  replacements?: readonly TextEdit[];
  edits?: readonly Edit[];
}

export function commitPlan(project: Project, label: string, plan: Plan): Commit {
  return project.commit(changeOf(project, label, plan));
}

/** For a plan that may touch every chapter, or a large asset. */
export function commitLargePlan(project: Project, label: string, plan: Plan): Promise<Commit> {
  return project.commitLarge(changeOf(project, label, plan));
}

function changeOf(project: Project, label: string, { version, replacements = [], edits = [] }: Plan): Change {
  const textEdits = editsOf(replacements, (file) => project.text(file, version));
  return {
    origin: { kind: 'writer' },
    version,
    label,
    edits: [...textEdits, ...edits, ...tagsFollowing(project, edits, version)],
  };
}
