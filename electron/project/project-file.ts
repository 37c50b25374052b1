import { Text, type ChangeSet } from '@codemirror/state';
import type { Origin } from '../../shared/project/change.ts';
import { splitLines, type Hunk } from '../../shared/project/hunks.ts';
import { kindOf, type FileKind } from '../../shared/project/paths.ts';
import { changesOf, shownHunks } from '../../shared/project/shown-changes.ts';
import { shownLine } from '../../shared/project/stored-line.ts';

/** A file at one version. It is never modified, and its id outlives renames. */
export interface ProjectFile {
  id: number;
  path: string;
  /** Text files: the stored lines. */
  lines?: readonly string[];
  /** Assets whose bytes the history holds: their hash. */
  blob?: string;
}

/** What a change does to one file. */
export interface Step {
  before?: ProjectFile;
  after?: ProjectFile;
  /** Empty unless a text file exists on both sides. */
  hunks: Hunk[];
  /** Typing only: the keystrokes, exactly as the editor has applied them. */
  typed?: ChangeSet;
  /** The new bytes of an asset. */
  bytes?: Uint8Array;
  /** Its old ones, where they have been read already. */
  leaving?: Uint8Array;
}

/** A step as the rest of the app sees it. */
export interface FileChange {
  file: string;
  kind: FileKind;
  /** For an asset, `edit` is an overwrite. A rename may change the text too. */
  action: 'create' | 'edit' | 'rename' | 'delete';
  /** The old path of a rename. */
  from?: string;
  /** Shown text. Undefined for assets, and where the file is absent. */
  before?: Text;
  after?: Text;
  /** Leads from `before` to `after`, where there are both. */
  changes?: ChangeSet;
  /** Stored lines. */
  hunks: Hunk[];
}

export interface Commit {
  version: number;
  origin: Origin;
  label: string;
  typing: boolean;
  /** Empty if the change came to nothing, and then the version has not moved. */
  files: FileChange[];
}

export function hasIds({ path }: Pick<ProjectFile, 'path'>): boolean {
  return kindOf(path) === 'chapter';
}

// Lines are slices of the text that they were cut from, so remembering it takes no room.
const sources = new WeakMap<readonly string[], string>();

export function linesOf(text: string): readonly string[] {
  const lines = splitLines(text);
  sources.set(lines, text);
  return lines;
}

export function textOf(lines: readonly string[]): string {
  return sources.get(lines) ?? lines.join('');
}

const shownTexts = new WeakMap<readonly string[], Text>();

export function shownText(file: Omit<ProjectFile, 'id'> | undefined): Text | undefined {
  if (!file?.lines) return undefined;
  let text = shownTexts.get(file.lines);
  if (!text) {
    const withIds = hasIds(file);
    shownTexts.set(file.lines, (text = Text.of(file.lines.map((line) => shownLine(line, withIds)))));
  }
  return text;
}

const descriptions = new WeakMap<Step, FileChange>();

export function describeStep(step: Step): FileChange {
  return descriptions.get(step) ?? descriptions.set(step, described(step)).get(step)!;
}

function described({ before, after, hunks, typed }: Step): FileChange {
  const file = (after ?? before)!;
  const action = !before ? 'create' : !after ? 'delete' : before.path === after.path ? 'edit' : 'rename';
  let changes: ChangeSet | undefined;
  if (before?.lines && after?.lines) {
    const text = shownText(before)!;
    changes = typed ?? changesOf(shownHunks(hunks, hasIds(file)), text);
    // Sharing the unchanged parts keeps a keystroke cheap in a long chapter.
    if (!shownTexts.has(after.lines)) shownTexts.set(after.lines, changes.apply(text));
  }
  const whole = { line: 0, removed: before?.lines ?? [], added: after?.lines ?? [] };
  return {
    file: file.path,
    kind: kindOf(file.path)!,
    action,
    from: action === 'rename' ? before!.path : undefined,
    // Getters, since opening a project makes a step of every file and few are ever looked at.
    get before() {
      return shownText(before);
    },
    get after() {
      return shownText(after);
    },
    changes,
    hunks: file.lines && !changes ? [whole] : hunks,
  };
}

export function sameLines(a: readonly string[], b: readonly string[]): boolean {
  return a === b || (a.length === b.length && a.every((line, i) => line === b[i]));
}

export function pathsOf({ before, after }: Step): string[] {
  return [before, after].flatMap((file) => file?.path ?? []);
}

/** Whether it replaces, moves or removes bytes that only the disk holds. */
export function takesAssetAway({ before }: Step): boolean {
  return before !== undefined && !before.lines && !before.blob;
}
