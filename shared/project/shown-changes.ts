import { ChangeSet, type ChangeSpec, type Line, type Text } from '@codemirror/state';
import { commonEnds } from './common-ends.ts';
import { diffLines } from './diff-lines.ts';
import type { Hunk } from './hunks.ts';
import { shownLine } from './stored-line.ts';

/** What stored hunks do to the shown text. A line that changed only in its id or its line end drops out. */
export function shownHunks(hunks: readonly Hunk[], hasIds: boolean): Hunk[] {
  const show = (lines: readonly string[]): string[] => lines.map((line) => shownLine(line, hasIds));
  return hunks.flatMap(({ line, removed, added }) => diffLines(show(removed), show(added), line));
}

/** The whole lines that a change set touches, before and after. Neither side of a hunk is ever empty. */
export function touchedLines(changes: ChangeSet, before: Text): Hunk[] {
  const hunks: Hunk[] = [];
  let run: { first: Line; last: Line; text: string; upTo: number } | undefined;
  const closeRun = (): void => {
    if (!run) return;
    const { first, last, text, upTo } = run;
    const removed = first === last ? [first.text] : before.sliceString(first.from, last.to).split('\n');
    hunks.push({ line: first.number - 1, removed, added: (text + last.text.slice(upTo - last.from)).split('\n') });
  };
  changes.iterChanges((from, to, _fromAfter, _toAfter, inserted) => {
    if (!run || from > run.last.to) {
      closeRun();
      const first = before.lineAt(from);
      run = { first, last: first, text: '', upTo: first.from };
    }
    run.text += run.last.text.slice(run.upTo - run.last.from, from - run.last.from) + inserted.sliceString(0);
    if (to > run.last.to) run.last = before.lineAt(to);
    run.upTo = to;
  });
  closeRun();
  return hunks;
}

/** The lines that a change set depends on: those it touches, less one that merely follows whole lines it replaces. */
export function claimedLines(changes: ChangeSet, before: Text): Hunk[] {
  const lineStarts = new Set<number>();
  changes.iterChangedRanges((_from, to) => {
    const { number, from } = before.lineAt(to);
    if (to === from) lineStarts.add(number);
    else lineStarts.delete(number);
  });
  return touchedLines(changes, before).map(({ line, removed, added }) =>
    lineStarts.has(line + removed.length) && removed.at(-1) === added.at(-1)
      ? { line, removed: removed.slice(0, -1), added: added.slice(0, -1) }
      : { line, removed, added },
  );
}

/** Shown hunks as a change set, trimmed to the characters that differ so that carets stay where they are. */
export function changesOf(hunks: readonly Hunk[], before: Text): ChangeSet {
  const specs = hunks.flatMap(({ line, removed, added }): ChangeSpec => {
    if (removed.length === added.length) {
      return removed.map((text, i) => trimmed(before.line(line + i + 1).from, text, added[i]!));
    }
    if (line + removed.length < before.lines) {
      const ended = (lines: readonly string[]): string => lines.map((text) => `${text}\n`).join('');
      return trimmed(before.line(line + 1).from, ended(removed), ended(added));
    }
    // The last line has no line end, so here each line goes with the break before it.
    const begun = (lines: readonly string[]): string => [...(line > 0 ? [''] : []), ...lines].join('\n');
    return trimmed(line > 0 ? before.line(line).to : 0, begun(removed), begun(added));
  });
  return ChangeSet.of(specs, before.length);
}

function trimmed(from: number, removed: string, added: string): ChangeSpec {
  const { head, tail } = commonEnds(removed, added);
  return { from: from + head, to: from + removed.length - tail, insert: added.slice(head, added.length - tail) };
}
