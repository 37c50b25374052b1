import { z } from 'zod';
import type { Report } from '../import/imported.ts';
import type { Manifest } from '../project/manifest.ts';
import { request } from './request.ts';

export const placeSchema = z.object({
  file: z.string().max(1000),
  line: z.int().min(1),
  column: z.int().min(0).optional(),
});

/** A line of a file, from 1, and perhaps a column, from 0. */
export type Place = z.infer<typeof placeSchema>;

export interface OpenProject {
  id: number;
  root: string;
  manifest: Manifest;
  version: number;
  chapters: string[];
  /** Why saving fails right now. */
  trouble?: string;
}

export interface RecentProject {
  root: string;
  title: string;
  openedAt: number;
}

export interface Notice {
  text: string;
  /** A problem stays until it is dismissed. */
  tone: 'info' | 'problem';
}

export interface SpellingChoice {
  replacement?: string;
  learn?: true;
}

export const windowRequests = {
  /** The page is listening. Main answers with a `project` event, and with the notices that it held back. */
  ready: request()(z.void()),
  recentProjects: request<RecentProject[]>()(z.void()),
  openRecent: request()(z.object({ root: z.string() })),
  // These four ask for their folders in native dialogs, so the page never names a path of its own.
  openProject: request()(z.void()),
  newProject: request<unknown>()(z.void()),
  openExample: request<unknown>()(z.literal('urdu').optional()),
  importProject: request<Report | undefined>()(z.enum(['folder', 'file'])),
  closeProject: request<boolean>()(z.void()),
  /** The answer to a `flush` event. */
  flushed: request()(z.void()),
  spellingMenu: request<SpellingChoice | undefined>()(z.array(z.string().max(100)).max(20)),
  copyText: request()(z.object({ text: z.string().max(1_000_000) })),
};

export interface WindowEvents {
  project: OpenProject | undefined;
  /** What the writer is waiting for, if anything. */
  busy: string | undefined;
  notice: Notice;
  /** The project is about to close: hand over all typing. */
  flush: undefined;
}
