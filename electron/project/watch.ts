import { lstatSync } from 'node:fs';
import { relative, sep } from 'node:path';
import watcher from '@parcel/watcher';
import { STOCK_FOLDER } from './stock.ts';

const BACKENDS: Partial<Record<NodeJS.Platform, watcher.BackendType>> = {
  linux: 'inotify',
  darwin: 'fs-events',
  win32: 'windows',
};

// Naming the backend spares a search for Watchman, which starts a shell.
const OPTIONS = { ignore: ['.git', 'node_modules', STOCK_FOLDER], backend: BACKENDS[process.platform] };

/** Tells of paths that have changed under a folder, relative to it. Resolves to the function that stops it. */
export async function watch(root: string, changed: (paths: string[]) => void): Promise<() => Promise<void>> {
  let isStopped = false;
  const subscribe = (): Promise<watcher.AsyncSubscription> => watcher.subscribe(root, hear, OPTIONS);
  let subscription: Promise<watcher.AsyncSubscription | undefined> = Promise.resolve(await subscribe());

  function hear(error: Error | null, events: watcher.Event[]): void {
    // After an error some events are missing, and an empty list still makes the caller look.
    changed(error ? [] : events.map(({ path }) => relative(root, path).replaceAll(sep, '/')));
    if (error || isStopped || OPTIONS.backend !== 'inotify' || !events.some(makesFolder)) return;
    // inotify misses the folders that were made inside a new one before it was watched.
    subscription = subscription
      .then(async (old) => {
        await old?.unsubscribe();
        const fresh = await subscribe();
        changed([]);
        return fresh;
      })
      .catch(() => undefined);
  }

  return async () => {
    isStopped = true;
    await (await subscription)?.unsubscribe();
  };
}

function makesFolder({ type, path }: watcher.Event): boolean {
  try {
    return type === 'create' && lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}
