import { Conflict, type Edit } from '../../shared/project/change.ts';
import { diffLines } from '../../shared/project/diff-lines.ts';
import type { Hunk } from '../../shared/project/hunks.ts';
import { settingField } from '../../shared/project/manifest-edit.ts';
import { MANIFEST } from '../../shared/project/paths.ts';
import { changesOf } from '../../shared/project/shown-changes.ts';
import type { Revision } from '../../shared/story/rename.ts';
import type { Project } from './project.ts';

type Texts = Pick<Project, 'files' | 'text'>;

/** The edits of a revision, the manifest's too, against the version that it was worked out at or an earlier one. */
export function editsOfRevision(
  project: Texts,
  revision: Revision & { version: number },
  version = revision.version,
): Edit[] {
  const edits = revision.edits.map((edit): Edit =>
    edit.kind === 'patch' ? { ...edit, hunks: backdated(project, edit, revision.version, version) } : edit,
  );
  for (const { file, hunks } of revision.rewordings ?? []) {
    const earlier = backdated(project, { file, hunks }, revision.version, version);
    edits.push({ kind: 'edit', file, changes: changesOf(earlier, project.text(file, version)!) });
  }
  if (revision.start === undefined) return edits;
  const file = project.files('manifest')[0] ?? MANIFEST;
  const text = project.text(file, version)?.toString() ?? '';
  return [...edits, { kind: 'edit', file, changes: settingField(text, 'start', revision.start) }];
}

function backdated(
  project: Texts,
  { file, hunks }: { file: string; hunks: readonly Hunk[] },
  from: number,
  to: number,
): readonly Hunk[] {
  if (from === to) return hunks;
  const [now, then] = [project.text(file, from)!, project.text(file, to)];
  if (!then) throw new Conflict(`${file} was made after version ${to}.`, file);
  const since = diffLines(now.toJSON(), then.toJSON());
  let [passed, shift] = [0, 0];
  return hunks.map((hunk) => {
    for (; passed < since.length && since[passed]!.line < hunk.line + Math.max(1, hunk.removed.length); passed++) {
      const { line, removed, added } = since[passed]!;
      if (hunk.line < line + removed.length)
        throw new Conflict(`Line ${hunk.line + 1} of ${file} has changed since version ${to}.`, file, hunk.line + 1);
      shift += added.length - removed.length;
    }
    return { ...hunk, line: hunk.line + shift };
  });
}
