import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { EditorEvents, OutlineChapter } from '../../shared/contract/editor.ts';
import { problemChanges, type Problems } from '../language/problems.ts';
import type { FileChange, Project } from '../project/project.ts';

/** Keystrokes that come closer together than this share one check. */
const TYPING_PAUSE_MS = 120;
const HEADING = /^\uFEFF?(?:scene|chapter)/;

/** Keeps the window's outline and problems current, sending only the files whose share has changed. */
export class Findings {
  readonly #project: Project;
  readonly #send: (findings: EditorEvents['findings']) => void;
  #outline = new Map<string, OutlineChapter>();
  #problems: Problems = new Map();
  #outlineIsStale = true;
  #turn = 0;

  constructor(project: Project, send: (findings: EditorEvents['findings']) => void) {
    this.#project = project;
    this.#send = send;
    project.checkers.on('findings', this.#hearCheckers);
  }

  // A story that cannot be checked is reported after the commit itself.
  readonly #hearCheckers = (): void => void this.refresh([], true).catch(() => {});

  async refresh(files: readonly FileChange[] = [], typing = false): Promise<void> {
    const turn = ++this.#turn;
    this.#outlineIsStale ||= files.some(movesHeadings);
    if (typing) await setTimeout(TYPING_PAUSE_MS);
    if (turn !== this.#turn) return;
    const { story } = this.#project;
    const [outline, { problems, version }] = await Promise.all([
      this.#outlineIsStale ? story.outline() : undefined,
      this.#project.problems(),
    ]);
    if (turn !== this.#turn) return;
    const chapters = outline
      ? new Map(outline.chapters.map((chapter) => [chapter.file, headingsOf(chapter)]))
      : this.#outline;
    this.#send({
      version,
      outline: difference(this.#outline, chapters),
      problems: Object.fromEntries(problemChanges(this.#problems, problems)),
    });
    [this.#outline, this.#problems, this.#outlineIsStale] = [chapters, problems, false];
  }

  /** Drops the answers that are on their way. */
  stop(): void {
    this.#project.checkers.off('findings', this.#hearCheckers);
    this.#turn++;
  }
}

function headingsOf({ file, title, scenes }: OutlineChapter): OutlineChapter {
  return { file, title, scenes: scenes.map(({ name, line }) => ({ name, line })) };
}

function movesHeadings({ kind, action, hunks }: FileChange): boolean {
  if (kind !== 'chapter') return false;
  return (
    action !== 'edit' ||
    hunks.some(
      ({ removed, added }) =>
        removed.length !== added.length || [...removed, ...added].some((line) => HEADING.test(line)),
    )
  );
}

function difference<T>(before: Map<string, T>, after: Map<string, T>): Record<string, T | null> {
  const files = new Set([...before.keys(), ...after.keys()]);
  const changed = [...files].filter((file) => !isDeepStrictEqual(before.get(file), after.get(file)));
  return Object.fromEntries(changed.map((file) => [file, after.get(file) ?? null]));
}
