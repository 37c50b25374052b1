import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ChangeSet } from '@codemirror/state';
import { onTestFinished } from 'vitest';
import type { Edit } from '../../../shared/project/change.ts';
import { openDatabase } from '../../storage/database.ts';
import { Project } from '../project.ts';

type Files = Record<string, string | Uint8Array>;

export function writeFiles(root: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** A folder that is removed when the test ends. */
export function makeFolder(files: Files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'greenroom-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

/** Adds a manifest that starts at the first scene in `files`, unless they hold one. */
export function makeProjectFolder(files: Files) {
  const start = /^\uFEFF?scene (\S+)/m.exec(Object.values(files).join('\n'))?.[1] ?? 'start';
  return makeFolder({
    'greenroom.json': JSON.stringify({ format: 1, title: 'Test', start, language: 'en' }),
    ...files,
  });
}

export function openProject(files: Files) {
  return openFolder(makeProjectFolder(files));
}

export async function openFolder(root: string, home = makeFolder()) {
  const db = openDatabase(home);
  const project = await Project.open(root, db);
  onTestFinished(async () => {
    await project.close();
    db.close();
  });
  const read = (file: string) => readFileSync(join(root, file), 'utf8');
  return { project, db, root, home, read };
}

/** An edit of the first place where `find` stands in the shown text. */
export function replacing(project: Project, file: string, find: string, insert: string, version = project.version) {
  const text = project.text(file, version)!;
  const from = text.toString().indexOf(find);
  if (from < 0) throw new Error(`${file} does not hold "${find}".`);
  return { kind: 'edit' as const, file, changes: ChangeSet.of({ from, to: from + find.length, insert }, text.length) };
}

export const AGENT = { kind: 'agent', commandId: 'c1', agent: 'Test agent' } as const;

export function byAgent(project: Project, ...edits: Edit[]) {
  return project.commit({ origin: AGENT, version: project.version, label: 'Edit', edits });
}

export function typing(project: Project, edit: Edit) {
  return project.commit({
    origin: { kind: 'writer' },
    version: project.version,
    label: 'Typing',
    typing: true,
    edits: [edit],
  });
}
