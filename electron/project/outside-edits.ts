import type { Edit } from '../../shared/project/change.ts';
import { diffLines, mergeLines } from '../../shared/project/diff-lines.ts';
import { stemOf } from '../../shared/project/paths.ts';
import type { Seen } from './journal.ts';
import { sameLines, type ProjectFile } from './project-file.ts';

/** One path: what the disk held, what it holds now, and what the project holds. */
export interface Sighting {
  path: string;
  seen?: Seen;
  found?: Seen;
  held?: ProjectFile;
}

export function sameContent(a: Seen | undefined, b: Seen | undefined): boolean {
  if (!a || !b) return a === b;
  return a.lines && b.lines ? sameLines(a.lines, b.lines) : a.blob !== undefined && a.blob === b.blob;
}

/**
 * The edits that bring another program's work into the project. Unsaved text is merged with it. Where both changed
 * one line, or the file is gone, the disk wins its place and the unsaved text is kept as a note.
 */
export function outsideEdits(
  { path, seen, found, held }: Sighting,
  version: number,
): { edits: Edit[]; notice?: string } {
  if (sameContent(found, seen) || sameContent(found, held)) return { edits: [] };
  if (!held?.lines || sameContent(seen, held)) return { edits: [adopt(path, held, found)] };

  const merged = seen?.lines && found?.lines && mergeLines(seen.lines, held.lines, found.lines);
  if (merged) return { edits: [adopt(path, held, { lines: merged })] };

  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  const note = `notes/recovered ${stemOf(path).slice(0, 40)} ${time} ${version}-${held.id}.md`;
  return {
    edits: [adopt(path, held, found), { kind: 'create', file: note, text: held.lines.join(''), verbatim: true }],
    notice:
      `Another program ${found ? 'changed the same lines of' : 'removed'} ${path} before your changes were saved. ` +
      `Its version stands, and yours is kept in ${note}.`,
  };
}

function adopt(file: string, held: ProjectFile | undefined, found: Seen | undefined): Edit {
  if (!found) return { kind: 'delete', file };
  if (!found.lines || !held) return { kind: 'found', file, lines: found.lines };
  return { kind: 'patch', file, hunks: diffLines(held.lines!, found.lines) };
}
