import {
  BookOpen,
  CircleAlert,
  FileText,
  HeartPulse,
  Images,
  Languages,
  NotebookPen,
  Rows3,
  Users,
  Waypoints,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Cards } from '../cards/cards.tsx';
import { ScriptEditor } from '../editor/script-editor.tsx';
import { useWorkspace } from '../store.ts';
import { ToDo } from '../to-do/to-do.tsx';
import { EmptyState } from '../ui/index.ts';
import { Tabs } from '../ui/tabs.tsx';
import { isEditor } from './layout.ts';
import { onDemand } from './on-demand.tsx';
import { Problems } from './problems.tsx';
import { StatusBar } from './status-bar.tsx';

// A chapter is the first thing on screen, so the other views load when they are asked for.
const VIEWS = {
  Cards: { icon: Rows3, View: Cards },
  Script: { icon: FileText, View: ScriptEditor },
  Map: { icon: Waypoints, View: onDemand(async () => (await import('../map/story-map.tsx')).StoryMap) },
  Assets: { icon: Images, View: onDemand(async () => (await import('../assets/assets.tsx')).Assets) },
  Cast: { icon: Users, View: onDemand(async () => (await import('../cast/cast.tsx')).Cast) },
  Notes: { icon: NotebookPen, View: onDemand(async () => (await import('../notes/notes.tsx')).Notes) },
  Translate: {
    icon: Languages,
    View: onDemand(async () => (await import('../translation/translation.tsx')).Translation),
  },
  'Story health': { icon: HeartPulse, View: onDemand(async () => (await import('../health/health.tsx')).Health) },
};

export function Page(): ReactNode {
  const tab = useWorkspace((state) => state.tab);
  const trouble = useWorkspace((state) => state.project?.trouble);
  const isEmpty = useWorkspace((state) => state.project?.chapters.length === 0);
  const drawer = useWorkspace((state) => state.drawer);
  const { View } = VIEWS[tab];
  return (
    <main className="workspace-page" data-pane>
      <header className="workspace-bar">
        <Tabs
          label="Views"
          tabs={VIEWS}
          current={tab}
          onChange={(tab) => useWorkspace.setState({ tab, arrival: { focus: false } })}
        />
      </header>
      {trouble && (
        <p className="workspace-trouble" role="alert">
          <CircleAlert />
          {trouble}
        </p>
      )}
      <div className="workspace-view">
        {isEmpty && isEditor(tab) ? (
          <EmptyState icon={BookOpen} title="This story has no chapters yet">
            Add one at the foot of the outline to begin.
          </EmptyState>
        ) : (
          <View />
        )}
      </div>
      {drawer === 'Problems' && <Problems />}
      {drawer === 'To do' && <ToDo />}
      <StatusBar />
    </main>
  );
}
