import { Bug, History as Clock, House, ListTree, Search as Lens } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { ask } from '../bridge.ts';
import { Debug } from '../debug/debug.tsx';
import { History } from '../history/history.tsx';
import { report } from '../notices.ts';
import { Outline } from '../outline/outline.tsx';
import { Palette } from '../palette/palette.tsx';
import { Search } from '../search/search.tsx';
import { useWorkspace } from '../store.ts';
import { IconButton } from '../ui/index.ts';
import { Splitter } from '../ui/splitter.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useLayout } from './layout.ts';
import { onDemand } from './on-demand.tsx';
import { Page } from './page.tsx';
import './workspace.css';

const StageAndPanel = onDemand(async () => (await import('./stage-and-panel.tsx')).StageAndPanel);

const SIDES = {
  Outline: { icon: ListTree, View: Outline },
  Search: { icon: Lens, View: Search },
  History: { icon: Clock, View: History },
  Debug: { icon: Bug, View: Debug },
};

/** The longest that the rest waits for a chapter, since a story may have none. */
const PATIENCE_MS = 500;

/** Turns true once the first chapter has been painted. What needs the whole story waits for that. */
function useIsUnderWay(): boolean {
  const hasFile = useWorkspace((state) => state.file !== undefined);
  const [isUnderWay, setIsUnderWay] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsUnderWay(true), hasFile ? 50 : PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [hasFile]);
  useEffect(() => {
    if (isUnderWay) ask('startChecking').catch(report);
  }, [isUnderWay]);
  return isUnderWay;
}

export function Workspace(): ReactNode {
  const isUnderWay = useIsUnderWay();
  return (
    <div className="workspace">
      <Pane side="left">
        <Navigator />
      </Pane>
      <Page />
      <Pane side="right">{isUnderWay && <StageAndPanel />}</Pane>
      <Palette />
    </div>
  );
}

const PANES = {
  left: { Landmark: 'nav', name: 'Outline', min: 180, max: 520 },
  right: { Landmark: 'aside', name: 'Stage and agent', min: 320, max: 900 },
} as const;

function Pane({ side, children }: { side: 'left' | 'right'; children: ReactNode }): ReactNode {
  const width = useLayout((layout) => layout[side]);
  const { Landmark, name, min, max } = PANES[side];
  const resize = (width: number) => useLayout.setState({ [side]: width });
  return (
    <Landmark className={`workspace-${side}`} aria-label={name} style={{ width, minWidth: min }} data-pane>
      {children}
      <Splitter label={`Width of the ${side} pane`} pane={side} width={width} min={min} max={max} onChange={resize} />
    </Landmark>
  );
}

function Navigator(): ReactNode {
  const title = useWorkspace((state) => state.project?.manifest.title);
  const side = useWorkspace((state) => state.side);
  useEffect(() => {
    document.title = `${title} – Greenroom`;
    return () => void (document.title = 'Greenroom');
  }, [title]);
  const { View } = SIDES[side];
  return (
    <>
      <header className="workspace-bar">
        <IconButton icon={House} label="All projects" onPress={() => void ask('closeProject').catch(report)} />
        <h1 className="truncated" dir="auto">
          {title}
        </h1>
      </header>
      <div className="workspace-sides">
        <Tabs
          label="Ways through the story"
          tabs={SIDES}
          current={side}
          onChange={(side) => useWorkspace.setState({ side })}
        />
      </div>
      <div className="workspace-view">
        <View />
      </div>
    </>
  );
}
