import { create } from 'zustand';
import { on } from '../bridge.ts';
import { useWorkspace } from '../store.ts';

const NONE = { from: -1, to: -1 };

/** The latest run of versions between which only tests and notes changed. */
const useLull = create(() => NONE);

on('project', () => useLull.setState(NONE));
on('commit', ({ version, files }) => {
  if (!files.every(({ file }) => /^(tests|notes)\//.test(file))) return;
  useLull.setState(({ from, to }) => ({ from: to === version - 1 ? from : version - 1, to: version }));
});

/** Whether the story itself has changed since a version. */
export function useIsOutdated(version: number): boolean {
  const { from, to } = useLull();
  return useWorkspace((now) => (now.version === to ? from : now.version) > version);
}
