import { Refusal } from '../../shared/refusal.ts';

const FULL = 'the disk is full. Free some space';
const DENIED = 'it or its folder is read-only or closed to you. Change its permissions';
const IN_THE_WAY = 'a file is in the way. Move it, or choose another place';
const HELD = 'another program is holding it. Close it there';

const CAUSES: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  SQLITE_FULL: FULL,
  EACCES: DENIED,
  EPERM: process.platform === 'win32' ? `it is read-only, or ${HELD}` : DENIED,
  EROFS: 'its disk is read-only. Copy the project to a place where you can write',
  EBUSY: HELD,
  ENOTDIR: IN_THE_WAY,
  EEXIST: IN_THE_WAY,
};

/** A failure of the disk in the writer's words. `action` finishes the sentence "Greenroom cannot …". */
export function whyNot(action: string, cause: unknown): Refusal {
  if (cause instanceof Refusal) return cause;
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new Refusal(`Greenroom cannot ${action}: ${CAUSES[code] ?? message}.`, { cause });
}
