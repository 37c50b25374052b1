import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { kindOf } from '../../shared/project/paths.ts';
import { type Tab, useWorkspace } from '../store.ts';

interface Layout {
  left: number;
  right: number;
  /** The view of a chapter that the writer used last. */
  editor: 'Cards' | 'Script';
}

/** How the writer likes the window, in every project. */
export const useLayout = create<Layout>()(
  persist((): Layout => ({ left: 248, right: 460, editor: 'Script' }), { name: 'layout' }),
);

export function isEditor(tab: Tab): tab is Layout['editor'] {
  return tab === 'Cards' || tab === 'Script';
}

/** Brings forward the view that shows the place that was asked for. */
export function followLayout(): void {
  useWorkspace.subscribe(({ project, tab, target }, before) => {
    const { editor } = useLayout.getState();
    if (project?.id !== before.project?.id) {
      useWorkspace.setState({ tab: editor });
    } else if (target !== before.target && target?.focus) {
      useWorkspace.setState({ tab: kindOf(target.file) === 'chapter' ? editor : 'Notes' });
    } else if (tab !== before.tab && isEditor(tab)) {
      useLayout.setState({ editor: tab });
    }
  });
}

/** For a story that begins in the window, whose writer may never want to see a script. */
export async function startInCards(start: () => Promise<unknown>): Promise<void> {
  if (await start()) useWorkspace.setState({ tab: 'Cards' });
}
