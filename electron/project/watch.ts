import { relative, sep } from 'node:path';
import watcher from '@parcel/watcher';

/** Tells of paths that have changed under a folder, relative to it. Resolves to the function that stops it. */
export async function watch(root: string, changed: (paths: string[]) => void): Promise<() => Promise<void>> {
  const subscription = await watcher.subscribe(
    root,
    // After an error some events are missing, and an empty list still makes the caller look.
    (error, events) => changed(error ? [] : events.map(({ path }) => relative(root, path).replaceAll(sep, '/'))),
    // Naming the backend spares a search for Watchman, which starts a shell.
    { ignore: ['.git', 'node_modules'], backend: BACKENDS[process.platform] },
  );
  return () => subscription.unsubscribe();
}

const BACKENDS: Partial<Record<NodeJS.Platform, watcher.BackendType>> = {
  linux: 'inotify',
  darwin: 'fs-events',
  win32: 'windows',
};
