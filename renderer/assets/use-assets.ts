import { create } from 'zustand';
import type { Asset } from '../../shared/project/paths.ts';
import { ask, on } from '../bridge.ts';
import { report } from '../notices.ts';
import { useWorkspace } from '../store.ts';

interface Shelf {
  assets: readonly Asset[];
  /** When the project opened, and when each file last changed since, on one counter. */
  opened: number;
  changed: ReadonlyMap<string, number>;
}

const useShelf = create<Shelf>(() => ({ assets: [], opened: 0, changed: new Map() }));
let revision = 0;

async function refresh(): Promise<void> {
  useShelf.setState({ assets: await ask('assets') });
}

function follow(): void {
  useShelf.setState({ assets: [], opened: ++revision, changed: new Map() });
  if (useWorkspace.getState().project) refresh().catch(report);
}

follow();
useWorkspace.subscribe((now, before) => now.project?.id !== before.project?.id && follow());
on('assetsChanged', (files) => {
  const changed = new Map(useShelf.getState().changed);
  for (const file of files) changed.set(file, ++revision);
  useShelf.setState({ changed });
  refresh().catch(report);
});

/** Every picture and audio file of the project, in order. The list keeps its identity until an asset changes. */
export function useAssets(): readonly Asset[] {
  return useShelf(({ assets }) => assets);
}

/** Differs whenever the file's bytes may. */
export function useRevision(file: string): number {
  return useShelf(({ opened, changed }) => changed.get(file) ?? opened);
}
