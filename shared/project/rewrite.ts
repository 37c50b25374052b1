import type { ChangeSet, Text } from '@codemirror/state';
import { diffLines } from './diff-lines.ts';
import type { Hunk } from './hunks.ts';
import { touchedLines } from './shown-changes.ts';
import { readLine, writeLine, type StoredLine } from './stored-line.ts';

/** Lines that went, and those that came in their place. */
export interface Replacement {
  /** The index of the first line that went. */
  line: number;
  removed: StoredLine[];
  added: StoredLine[];
}

/** An edit of the shown text on its way into the stored one. Ids go on the added lines before `hunks` is called. */
export interface Rewrite {
  lines: readonly string[];
  replacements: Replacement[];
  hunks(): Hunk[];
}

/** Lines that read as before keep their bytes, and new ones end as their neighbours do. */
export function rewrite(lines: readonly string[], shown: Text, changes: ChangeSet, hasIds: boolean): Rewrite {
  const usual = readLine(lines[0]!, hasIds);
  const replacements: Replacement[] = [];

  const runs = touchedLines(changes, shown).map(({ line, removed, added }) => {
    const before = lines.slice(line, line + removed.length);
    const after: { stored?: string; parts: StoredLine }[] = [];
    let next = 0;
    const keepUpTo = (index: number): void => {
      for (const stored of before.slice(next, index)) after.push({ stored, parts: readLine(stored, hasIds) });
    };
    for (const hunk of diffLines(removed, added)) {
      keepUpTo(hunk.line);
      next = hunk.line + hunk.removed.length;
      const gone = before.slice(hunk.line, next).map((stored) => readLine(stored, hasIds));
      const end = readLine(before[0]!, hasIds).end;
      const fresh = hunk.added.map((text, i) => ({ bom: false, shown: text, end: gone[i]?.end ?? end }));
      replacements.push({ line: line + hunk.line, removed: gone, added: fresh });
      for (const parts of fresh) after.push({ parts });
    }
    keepUpTo(before.length);
    return { line, before, after };
  });

  const hunks = (): Hunk[] =>
    runs.flatMap(({ line, before, after }) => {
      const endsFile = line + before.length === lines.length;
      const stored = after.map(({ stored, parts }, i) => {
        const bom = line + i === 0 && usual.bom;
        const end = endsFile && i === after.length - 1 ? '' : parts.end || usual.end || '\n';
        return stored !== undefined && bom === parts.bom && end === parts.end
          ? stored
          : writeLine({ ...parts, bom, end });
      });
      return diffLines(before, stored, line);
    });

  return { lines, replacements, hunks };
}
