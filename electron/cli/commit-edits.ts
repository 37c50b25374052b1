import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Text } from '@codemirror/state';
import type { Edit } from '../../shared/project/change.ts';
import { Refusal } from '../../shared/refusal.ts';
import { announce } from '../project/announcements.ts';
import { Project, type FileChange } from '../project/project.ts';
import { openDatabase } from '../storage/database.ts';
import { dataHome } from '../storage/home.ts';

/** Commits edits that were made on `texts`, or none of them if any of those files reads otherwise by now. */
export async function commitEdits(dir: string, label: string, edits: Edit[], texts: Map<string, Text>): Promise<void> {
  async function commitIn(home: string, beforeWriting?: (root: string, files: FileChange[]) => void): Promise<void> {
    const db = openDatabase(home);
    let project: Project | undefined;
    try {
      project = await Project.open(dir, db);
      for (const [file, text] of texts) {
        if (!project.text(file)?.eq(text))
          throw new Refusal(`${file} has just changed, so nothing was written. Try again.`);
      }
      const { root, version } = project;
      project.commit({ origin: { kind: 'writer' }, version, label, edits }, ({ files }) =>
        beforeWriting?.(root, files),
      );
      if (project.trouble) throw new Refusal(project.trouble);
    } finally {
      await project?.close();
      db.close();
    }
  }

  try {
    await commitIn(dataHome());
  } catch (error) {
    if ((error as { cause?: { code?: string } }).cause?.code !== 'SQLITE_BUSY') throw error;
    // The app holds the project's history, and takes this in from the folder.
    const home = mkdtempSync(join(tmpdir(), 'greenroom-'));
    await commitIn(home, (root, files) => announce(dataHome(), root, label, files)).finally(() =>
      rmSync(home, { recursive: true, force: true }),
    );
  }
}
