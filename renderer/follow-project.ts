import type { OpenProject, Place } from '../shared/contract/window.ts';
import { ask, on } from './bridge.ts';
import { notify, report } from './notices.ts';
import { EMPTY, reveal, useWorkspace, type Workspace } from './store.ts';
import { isEditor } from './workspace/layout.ts';

const { getState, setState, subscribe } = useWorkspace;

/** Keeps the store in step with the main process. */
export function followProject(): void {
  on('notice', notify);
  on('busy', (busy) => setState({ busy }));
  on('project', (project) => {
    setState({ ...EMPTY, started: true, busy: getState().busy, project, version: project?.version ?? 0 }, true);
    if (project) resume(project);
  });
  on('trouble', (trouble) => updateProject({ trouble }));
  on('typed', ({ version }) => setState({ version }));
  on('commit', ({ version, chapters, manifest }) => {
    setState({ version });
    updateProject({ chapters, manifest });
    if (!getState().target) goToStart();
  });
  on('findings', ({ version, outline, problems }) => {
    setState((state) => ({
      checked: version,
      outline: patched(state.outline, outline),
      diagnostics: patched(state.diagnostics, problems),
    }));
  });
  // An undo in another view must not take the writer away from it.
  on('reveal', ({ file, line, column }) => reveal(file, line, { column, focus: isEditor(getState().tab) }));
  subscribe(followCaret);
}

export function goToStart(): void {
  ask('findStart').then((place) => {
    if (place && !getState().target)
      reveal(place.file, place.line, { focus: document.activeElement === document.body });
  }, report);
}

function updateProject(fields: Partial<OpenProject>): void {
  setState(({ project }) => ({ project: project && { ...project, ...fields } }));
}

function patched<T>(table: Readonly<Record<string, T>>, patch: Record<string, T | null>): Readonly<Record<string, T>> {
  if (Object.keys(patch).length === 0) return table;
  return Object.fromEntries(
    Object.entries({ ...table, ...patch }).filter((entry): entry is [string, T] => entry[1] !== null),
  );
}

const placeKey = ({ root }: OpenProject) => `place ${root}`;

function resume(project: OpenProject): void {
  const place = JSON.parse(localStorage.getItem(placeKey(project)) ?? 'null') as Place | null;
  if (place && project.chapters.includes(place.file)) reveal(place.file, place.line);
  else goToStart();
}

function followCaret({ project, file, caret, outline, scene }: Workspace, before: Workspace): void {
  const moved = file !== before.file || caret.line !== before.caret.line;
  if (!moved && outline === before.outline) return;
  if (moved && file && project?.chapters.includes(file))
    localStorage.setItem(placeKey(project), JSON.stringify({ file, line: caret.line }));
  const current = outline[file ?? '']?.scenes.findLast(({ line }) => line <= caret.line)?.name;
  if (current !== scene) setState({ scene: current });
}
