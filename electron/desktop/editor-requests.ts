import { ChangeSet } from '@codemirror/state';
import type { ChangesJson, editorRequests } from '../../shared/contract/editor.ts';
import { TYPING } from '../../shared/contract/history.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Place } from '../../shared/contract/window.ts';
import { fileKey, stemOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Commit, Project } from '../project/project.ts';
import type { Desk } from './desk.ts';
import { explain } from './explain.ts';
import { Findings } from './findings.ts';
import { commitPlan } from './writer-change.ts';

export function editorHandlers(desk: Desk): Handlers<typeof editorRequests> {
  let findings: Findings | undefined;
  /** By agent, since the project was opened. Marks of older commands would only be noise. */
  const latestCommands = new Map<string, string>();

  function check(commit?: Commit): void {
    const project = desk.current;
    findings?.refresh(commit?.files, commit?.typing).catch((error: unknown) => {
      if (desk.current === project) desk.notify(explain(error));
    });
  }

  function announce(project: Project, commit: Commit): void {
    check(commit);
    if (commit.typing) return;
    if (commit.origin.kind === 'agent') latestCommands.set(commit.origin.agent, commit.origin.commandId);
    const files = commit.files.map(({ file, kind, action, from, changes }) => {
      return { file, kind, action, from, changes: changes?.toJSON() as ChangesJson | undefined };
    });
    desk.push('commit', {
      version: commit.version,
      files,
      chapters: project.files('chapter'),
      manifest: project.manifest,
    });
  }

  function startChecking(): void {
    findings?.stop();
    findings = desk.current && new Findings(desk.current, (found) => desk.push('findings', found));
    check();
  }

  desk.on('project', (project) => {
    latestCommands.clear();
    project?.on('commit', (commit) => announce(project, commit));
    findings?.stop();
    findings = undefined;
  });

  function show(commit: Commit | undefined, open: string | undefined, otherwise: string): void {
    if (!commit) return desk.notify(otherwise, 'info');
    // A change to many files, such as a rename, has no one place that is worth leaving the page for.
    const isHereToo = commit.files.length > 1 && commit.files.some(({ file }) => file === open);
    const place = isHereToo ? undefined : placeOfChange(commit);
    if (place) desk.push('reveal', place);
    else if (commit.files.some(({ kind, action }) => kind !== 'note' || action !== 'edit'))
      desk.notify(commit.label, 'info');
  }

  return {
    startChecking,
    readText({ file }) {
      const text = desk.project.text(file);
      if (!text) throw new Refusal(`${file} cannot be opened in the editor.`);
      desk.push('text', { file, version: desk.project.version, text: text.toString() });
    },
    type({ file, version, changes }) {
      const edits = [{ kind: 'edit', file, changes: ChangeSet.fromJSON(changes) } as const];
      const commit = desk.project.commit({ origin: { kind: 'writer' }, typing: true, label: TYPING, version, edits });
      desk.push('typed', { file, version: commit.version });
    },
    undo: (open) => show(desk.project.undo(), open, 'There is nothing to undo.'),
    redo: (open) => show(desk.project.redo(), open, 'There is nothing to redo.'),
    findStart: () => findStart(desk.project),
    agentLines: ({ file }) => [...latestCommands.values()].flatMap((id) => desk.project.review.unseenLines(id, file)),
    rescueText({ file, text }) {
      const { project } = desk;
      const taken = new Set(project.files().map(fileKey));
      const pathFor = (count: number): string => `notes/${stemOf(file)} (kept ${count}).md`;
      let count = 1;
      while (taken.has(fileKey(pathFor(count)))) count++;
      const edits = [{ kind: 'create', file: pathFor(count), text } as const];
      commitPlan(project, 'Keep unsaved typing', { version: project.version, edits });
      return pathFor(count);
    },
  };
}

function placeOfChange({ files }: Commit): Place | undefined {
  const chapter = files.find(({ kind, after }) => kind === 'chapter' && after);
  if (!chapter?.after) return undefined;
  let end = 0;
  chapter.changes?.iterChangedRanges((_fromBefore, _toBefore, _from, to) => (end = to));
  const line = chapter.after.lineAt(end);
  return { file: chapter.file, line: line.number, column: end - line.from };
}

/** Looks at `scene` lines alone, so the first page need not wait for the whole story to be parsed. */
function findStart(project: Project): Place | undefined {
  const chapters = project.files('chapter');
  for (const file of chapters) {
    let line = 0;
    for (const text of project.text(file)?.iterLines() ?? []) {
      line++;
      const parsed = text.startsWith('scene') ? project.parser.parseLine(text) : undefined;
      if (parsed?.kind === 'scene' && parsed.name.text === project.manifest.start) return { file, line };
    }
  }
  return chapters[0] ? { file: chapters[0], line: 1 } : undefined;
}
