import { create } from 'zustand';
import type { OutlineChapter } from '../shared/contract/editor.ts';
import type { OpenProject, Place } from '../shared/contract/window.ts';
import type { Report } from '../shared/import/imported.ts';
import type { Diagnostic } from '../shared/story/answers.ts';

export type Tab = 'Cards' | 'Script' | 'Map' | 'Assets' | 'Cast' | 'Notes' | 'Translate' | 'Story health';
export type Side = 'Outline' | 'Search' | 'History' | 'Debug';
export type Drawer = 'Problems' | 'To do';

export interface Caret {
  /** From 1. */
  line: number;
  /** From 0. */
  column: number;
}

export interface Selection {
  text: string;
  fromLine: number;
  toLine: number;
}

/** What is open, and where the writer is in it. */
export interface Workspace {
  /** False until the main process has said whether a project is open. */
  started: boolean;
  project?: OpenProject;
  /** What the writer is waiting for. */
  busy?: string;
  tab: Tab;
  /** What the left pane shows. */
  side: Side;
  /** The list that is open under the page. */
  drawer?: Drawer;
  /** How the import went, if one has just made this project. */
  imported?: Report;
  file?: string;
  caret: Caret;
  /** Undefined while nothing is selected. */
  selection?: Selection;
  /** The scene that holds the caret. */
  scene?: string;
  /** The project's latest version. It moves with every commit, typing included. */
  version: number;
  /** Whether some typing has not reached the main process yet. */
  typing: boolean;
  /** By file. An entry keeps its identity until it changes. */
  outline: Readonly<Record<string, OutlineChapter>>;
  diagnostics: Readonly<Record<string, Diagnostic[]>>;
  /** The version that the outline and diagnostics describe; undefined until the story has been read. */
  checked?: number;
  /** Where the editor was last asked to go. */
  target?: Place & { focus: boolean; focusedThen: Element | null };
  /** A new object each time the caret has reached a target, for the view on screen to bring it into sight. */
  arrival?: { focus: boolean };
}

export const EMPTY: Workspace = {
  started: false,
  tab: 'Script',
  side: 'Outline',
  caret: { line: 1, column: 0 },
  version: 0,
  typing: false,
  outline: {},
  diagnostics: {},
};

export const useWorkspace = create<Workspace>(() => EMPTY);

/** Opens a chapter or a note with the caret on a line. Unless `focus` is false, a view that shows it comes forward. */
export function reveal(
  file: string,
  line: number,
  { column, focus = true }: { column?: number; focus?: boolean } = {},
): void {
  useWorkspace.setState({ target: { file, line, column, focus, focusedThen: document.activeElement } });
}

/** Resolves once the project holds all that the writer has typed. */
export function typingLanded(): Promise<void> {
  return new Promise((resolve) => {
    if (!useWorkspace.getState().typing) return resolve();
    const stop = useWorkspace.subscribe(({ typing }) => {
      if (typing) return;
      stop();
      resolve();
    });
  });
}
