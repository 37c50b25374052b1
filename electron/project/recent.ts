import type { Database } from '../storage/database.ts';

export interface RecentProject {
  root: string;
  title: string;
  openedAt: number;
}

export function recentProjects(db: Database): RecentProject[] {
  return db
    .prepare<[], RecentProject>(
      'SELECT root, title, opened_at AS openedAt FROM projects ORDER BY opened_at DESC LIMIT 12',
    )
    .all();
}

/** Puts a project first among the recent ones, and returns its id. */
export function rememberProject(db: Database, root: string, title: string): number {
  return db
    .prepare(
      `INSERT INTO projects (root, title, opened_at) VALUES (?, ?, ?)
       ON CONFLICT (root) DO UPDATE SET title = excluded.title, opened_at = excluded.opened_at RETURNING id`,
    )
    .pluck()
    .get(root, title, Date.now()) as number;
}
