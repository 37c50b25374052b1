import { Conflict, type Edit } from '../../shared/project/change.ts';
import { diffLines } from '../../shared/project/diff-lines.ts';
import { settingField } from '../../shared/project/manifest-edit.ts';
import { MANIFEST } from '../../shared/project/paths.ts';
import type { Revision } from '../../shared/story/rename.ts';
import type { Project } from './project.ts';

type Texts = Pick<Project, 'files' | 'text'>;

/** The edits of a revision, the manifest's too, against the version that it was worked out at or an earlier one. */
export function editsOfRevision(
  project: Texts,
  revision: Revision & { version: number },
  version = revision.version,
): Edit[] {
  const edits = revision.edits.map((edit) => backdated(project, edit, revision.version, version));
  if (revision.start === undefined) return edits;
  const file = project.files('manifest')[0] ?? MANIFEST;
  const text = project.text(file, version)?.toString() ?? '';
  return [...edits, { kind: 'edit', file, changes: settingField(text, 'start', revision.start) }];
}

function backdated(project: Texts, edit: Edit, from: number, to: number): Edit {
  if (edit.kind !== 'patch' || from === to) return edit;
  const { file } = edit;
  const [now, then] = [project.text(file, from)!, project.text(file, to)];
  if (!then) throw new Conflict(`${file} was made after version ${to}.`, file);
  const since = diffLines(now.toJSON(), then.toJSON());
  let [passed, shift] = [0, 0];
  const hunks = edit.hunks.map((hunk) => {
    for (; passed < since.length && since[passed]!.line <= hunk.line; passed++) {
      const { line, removed, added } = since[passed]!;
      if (hunk.line < line + removed.length)
        throw new Conflict(`Line ${hunk.line + 1} of ${file} has changed since version ${to}.`, file, hunk.line + 1);
      shift += added.length - removed.length;
    }
    return { ...hunk, line: hunk.line + shift };
  });
  return { ...edit, hunks };
}
