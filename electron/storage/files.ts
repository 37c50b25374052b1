import { closeSync, fsyncSync, openSync } from 'node:fs';

const PAUSES_MS = [5, 15, 40, 100];
/** What Windows says of a file that another program has open. */
const HELD = new Set(['EPERM', 'EBUSY', 'EACCES']);

/** On Windows a virus scanner or a sync client opens each new file for a moment, and it cannot be replaced meanwhile. */
export function patiently(work: () => void, pauses = process.platform === 'win32' ? PAUSES_MS : []): void {
  for (const pause of pauses) {
    try {
      return work();
    } catch (error) {
      if (!HELD.has((error as NodeJS.ErrnoException).code!)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  work();
}

/** A file's new name outlasts a power cut only once its folder has been flushed too. */
export function syncFolder(path: string): void {
  try {
    const folder = openSync(path, 'r');
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  } catch {
    // Windows and some network disks have no way to do it.
  }
}
