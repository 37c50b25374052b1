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

  desk.on('greeted', startChecking);
  desk.on('project', (project) => {
    latestCommands.clear();
    project?.on('commit', (commit) => announce(project, commit));
    startChecking();
  });

  function show(commit: Commit | undefined, otherwise: string): void {
    if (!commit) return desk.notify(otherwise, 'info');
    const place = placeOfChange(commit);
    if (place) desk.push('reveal', place);
    else desk.notify(commit.label, 'info');
  }

  /** Creates the first file that `pathFor` names, counting up from `first`, which is not there yet. */
  function create(label: string, text: string, first: number, pathFor: (count: number) => string): string {
    const { project } = desk;
    const taken = new Set(project.files().map(fileKey));
    let count = first;
    while (taken.has(fileKey(pathFor(count)))) count++;
    const file = pathFor(count);
    project.commit({
      origin: { kind: 'writer' },
      version: project.version,
      label,
      edits: [{ kind: 'create', file, text }],
    });
    return file;
  }

  return {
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
    undo: () => show(desk.project.undo(), 'There is nothing to undo.'),
    redo: () => show(desk.project.redo(), 'There is nothing to redo.'),
    addChapter() {
      const last = desk.project.files('chapter').at(-1);
      const next = (parseInt(stemOf(last ?? '')) || desk.project.files('chapter').length) + 1;
      const pathFor = (count: number) => `chapters/${String(count).padStart(2, '0')}-chapter.story`;
      desk.push('reveal', { file: create('Add a chapter', 'chapter Untitled\n\n', next, pathFor), line: 3 });
    },
    findStart: () => findStart(desk.project),
    agentLines: ({ file }) => [...latestCommands.values()].flatMap((id) => desk.project.review.unseenLines(id, file)),
    rescueText: ({ file, text }) =>
      create('Keep unsaved typing', text, 1, (count) => `notes/${stemOf(file)} (kept ${count}).md`),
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
