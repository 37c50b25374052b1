import { CircleAlert, FileText, House, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { ask } from '../bridge.ts';
import { ScriptEditor } from '../editor/script-editor.tsx';
import { report } from '../notices.ts';
import { Outline } from '../outline/outline.tsx';
import { Panel } from '../panel/panel.tsx';
import { Stage } from '../stage/stage.tsx';
import { useWorkspace } from '../store.ts';
import { Button, IconButton } from '../ui/index.ts';
import { Problems } from './problems.tsx';
import { StatusBar } from './status-bar.tsx';
import './workspace.css';

export function Workspace(): ReactNode {
  const title = useWorkspace((state) => state.project?.manifest.title);
  useEffect(() => {
    document.title = `${title} – Greenroom`;
    return () => void (document.title = 'Greenroom');
  }, [title]);
  return (
    <div className="workspace">
      <nav className="workspace-outline" aria-label="Outline">
        <header className="workspace-bar">
          <IconButton icon={House} label="All projects" onPress={() => void ask('closeProject').catch(report)} />
          <h1 className="truncated" dir="auto">
            {title}
          </h1>
        </header>
        <Outline />
        <footer className="workspace-foot">
          <Button variant="quiet" icon={Plus} onPress={() => void ask('addChapter').catch(report)}>
            New chapter
          </Button>
        </footer>
      </nav>
      <Page />
      <div className="workspace-side">
        <Stage />
        <Panel />
      </div>
    </div>
  );
}

function Page(): ReactNode {
  const file = useWorkspace((state) => state.file);
  const trouble = useWorkspace((state) => state.project?.trouble);
  const isEmpty = useWorkspace((state) => state.project?.chapters.length === 0);
  const [showsProblems, setShowsProblems] = useState(false);
  return (
    <main className="workspace-page">
      <header className="workspace-bar">
        <div role="tablist" aria-label="Views">
          <button role="tab" aria-selected>
            <FileText />
            Script
          </button>
        </div>
        <span className="workspace-file truncated">{file}</span>
      </header>
      {trouble && (
        <p className="workspace-trouble" role="alert">
          <CircleAlert />
          {trouble}
        </p>
      )}
      {isEmpty && <p className="workspace-empty">This story has no chapters yet. Press “New chapter” to begin.</p>}
      <ScriptEditor />
      {showsProblems && <Problems />}
      <StatusBar showsProblems={showsProblems} onToggleProblems={() => setShowsProblems(!showsProblems)} />
    </main>
  );
}
