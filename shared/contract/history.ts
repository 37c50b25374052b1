import { z } from 'zod';
import type { Origin } from '../project/change.ts';
import type { FileDiff } from './channel.ts';
import { request } from './request.ts';

export const SITTINGS_A_PAGE = 200;
/** The label of a change that the writer typed. */
export const TYPING = 'Typing';

/** One change, or a run of typing: the versions from `first` to `last`. */
export interface Sitting {
  first: number;
  last: number;
  at: number;
  origin: Origin;
  label: string;
  /** One of the files that it changed. */
  file: string;
  /** What the writer had asked of the agent. */
  command: string | null;
}

/** A part of a change that has been changed again since, and so stays when the rest is taken back. */
export interface Overlap {
  file: string;
  /** What stands there now, unless the whole file is concerned. */
  today?: string[];
}

export interface SittingDiff {
  files: (FileDiff & { id: number })[];
  /** False if it changed more than can be listed. */
  isWhole: boolean;
}

const version = z.int().min(1);
const versions = z.object({ first: version, last: version });

export const historyRequests = {
  /** A page of those that began before a version, newest first. */
  sittings: request<Sitting[]>()(z.object({ before: version.optional() })),
  sittingDiff: request<SittingDiff>()(versions),
  /** Answers with the overlaps, and takes nothing back, unless there are none or `aroundOverlaps` is set. */
  takeBack: request<Overlap[]>()(versions.extend({ aroundOverlaps: z.boolean() })),
  /** One file by its id, or else all. Answers with the assets that the history has no copy of. */
  restore: request<string[]>()(z.object({ version, id: z.int().optional() })),
};
