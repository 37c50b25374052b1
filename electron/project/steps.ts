import type { ChangeSet, Text } from '@codemirror/state';
import { Conflict, type Change, type Edit } from '../../shared/project/change.ts';
import { diffLines } from '../../shared/project/diff-lines.ts';
import { applyHunks, shiftHunks, splitLines, type Hunk } from '../../shared/project/hunks.ts';
import type { IdKeeper } from '../../shared/project/id-keeper.ts';
import { rewrite, type Rewrite } from '../../shared/project/rewrite.ts';
import { changesOf, claimedLines, shownHunks } from '../../shared/project/shown-changes.ts';
import { Refusal } from '../../shared/refusal.ts';
import { hashOf } from '../storage/blobs.ts';
import { hasIds, sameLines, shownText, type ProjectFile, type Step } from './project-file.ts';
import type { Timeline } from './timeline.ts';

/** Works out what a change does to the files as they are now. Throws Conflict where that would take a guess. */
export function stepsOf(change: Change, timeline: Timeline, ids: IdKeeper): Step[] {
  const steps = new Map<number, Step>();
  const rewrites = new Map<Step, Rewrite>();

  const stepFor = (file: ProjectFile): Step => {
    if (!steps.has(file.id)) steps.set(file.id, { before: file, after: file, hunks: [] });
    return steps.get(file.id)!;
  };

  const create = (path: string, content: Pick<ProjectFile, 'lines' | 'blob'>): Step => {
    const returning = timeline.returningId(path);
    const id = returning === undefined || steps.has(returning) ? timeline.newId() : returning;
    return steps.set(id, { after: { id, path, ...content }, hunks: [] }).get(id)!;
  };

  const find = (path: string): { base: ProjectFile; now: ProjectFile } => {
    const base = timeline.at(path, change.version);
    if (!base && !timeline.files.has(path)) throw new Refusal(`There is no ${path} in this project.`);
    if (!base) throw new Conflict(`${path} was made after version ${change.version}.`, path);
    const now = timeline.withId(base.id);
    if (!now) throw new Conflict(`${path} was removed after version ${change.version}.`, path);
    return { base, now };
  };

  const findUnchanged = (path: string): ProjectFile => {
    const { base, now } = find(path);
    if (base === now || (base.lines && sameLines(base.lines, now.lines!))) return now;
    throw new Conflict(`${path} has changed since version ${change.version}.`, now.path);
  };

  const shift = (mine: readonly Hunk[], theirs: readonly Hunk[], { path }: ProjectFile): Hunk[] => {
    const shifted = shiftHunks(mine, theirs);
    if (!('overlap' in shifted)) return shifted;
    const line = shifted.overlap + 1;
    throw new Conflict(`Line ${line} of ${path} has changed since version ${change.version}.`, path, line);
  };

  const rebase = (path: string, changes: ChangeSet): { file: ProjectFile; changes: ChangeSet } => {
    if (change.typing) return timeline.carryForward(path, changes, change.version);
    const { base, now } = find(path);
    if (base === now) return { file: now, changes };
    const theirs = shownHunks(diffLines(base.lines!, now.lines!), hasIds(now));
    const mine = claimedLines(changes, textFor(base, changes));
    return { file: now, changes: changesOf(shift(mine, theirs, now), shownText(now)!) };
  };

  const apply = (edit: Edit): void => {
    switch (edit.kind) {
      case 'edit': {
        const { file, changes } = rebase(edit.file, edit.changes);
        const step = stepFor(file);
        if (rewrites.has(step)) throw new Refusal(`${file.path} is edited twice in one change.`);
        rewrites.set(step, rewrite(file.lines!, textFor(file, changes), changes, hasIds(file)));
        if (change.typing) step.typed = changes;
        return;
      }
      case 'patch': {
        const { base, now } = find(edit.file);
        stepFor(now).hunks = shift(edit.hunks, diffLines(base.lines!, now.lines!), now);
        return;
      }
      case 'create': {
        if (edit.verbatim) return void create(edit.file, { lines: splitLines(edit.text) });
        // Written into an empty file, so that its lines get their ids as any others do.
        const step = create(edit.file, { lines: [''] });
        const empty = shownText(step.after)!;
        const changes = changesOf([{ line: 0, removed: [''], added: shownLinesOf(edit.text, step.after!) }], empty);
        rewrites.set(step, rewrite([''], empty, changes, hasIds(step.after!)));
        return;
      }
      case 'put-asset':
      case 'found': {
        if (edit.kind === 'found' && edit.lines) return void create(edit.file, { lines: edit.lines });
        const bytes = edit.kind === 'put-asset' ? edit.bytes : undefined;
        const blob = bytes && hashOf(bytes);
        const exists = timeline.files.has(edit.file) && !vacates(change, edit.file);
        const step = exists ? stepFor(findUnchanged(edit.file)) : create(edit.file, {});
        if (!blob || blob !== step.before?.blob) Object.assign(step, { after: { ...step.after!, blob }, bytes });
        return;
      }
      case 'rename': {
        const step = stepFor(find(edit.file).now);
        if (step.after && step.after.path !== edit.to) step.after = { ...step.after, path: edit.to };
        return;
      }
      case 'delete':
        stepFor(findUnchanged(edit.file)).after = undefined;
    }
  };

  change.edits.forEach(apply);
  ids.assign([...rewrites].flatMap(([{ before, after }, draft]) => (hasIds((after ?? before)!) ? [draft] : [])));

  for (const step of steps.values()) {
    const hunks = step.after ? (rewrites.get(step)?.hunks() ?? step.hunks) : [];
    if (hunks.length > 0) step.after = { ...step.after!, lines: applyHunks(step.after!.lines!, hunks) };
    step.hunks = step.before ? hunks : [];
  }
  return [...steps.values()].filter(({ before, after }) => before !== after);
}

function textFor(file: ProjectFile, changes: ChangeSet): Text {
  const text = shownText(file);
  if (!text) throw new Refusal(`${file.path} is not a text file.`);
  if (text.length !== changes.length)
    throw new Conflict(`The edit was made on another text of ${file.path}.`, file.path);
  return text;
}

function shownLinesOf(text: string, file: ProjectFile): string[] {
  return shownText({ ...file, lines: splitLines(text) })!.toJSON();
}

function vacates({ edits }: Change, path: string): boolean {
  return edits.some(({ kind, file }) => file === path && (kind === 'rename' || kind === 'delete'));
}
