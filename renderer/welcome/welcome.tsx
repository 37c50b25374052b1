import { BookOpen, FileInput, FolderOpen, Import, Languages, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import type { RecentProject } from '../../shared/contract/window.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { SettingsButton } from '../settings/settings-dialog.tsx';
import { useWorkspace } from '../store.ts';
import { startInCards } from '../workspace/layout.ts';
import { importGame } from './import-game.ts';
import './welcome.css';

const WAYS_IN = [
  {
    icon: Plus,
    label: 'New project',
    hint: 'Begin with one short scene',
    go: () => startInCards(() => ask('newProject')),
  },
  { icon: FolderOpen, label: 'Open project', hint: 'Choose a folder on this computer', go: () => ask('openProject') },
  {
    icon: BookOpen,
    label: 'Try the example',
    hint: 'A small story, with art and sound',
    go: () => startInCards(() => ask('openExample')),
  },
  {
    icon: Languages,
    label: 'Try a story in Urdu',
    hint: 'Right to left, in Nastaliq',
    go: () => startInCards(() => ask('openExample', 'urdu')),
  },
  {
    icon: Import,
    label: 'Import a game',
    hint: 'A Ren’Py, ink or Yarn Spinner folder',
    go: () => importGame('folder'),
  },
  { icon: FileInput, label: 'Import one script', hint: 'A .rpy, .ink or .yarn file', go: () => importGame('file') },
];

export function Welcome(): ReactNode {
  const isBusy = useWorkspace((state) => state.busy !== undefined);
  const [recent, setRecent] = useState<RecentProject[]>([]);
  useEffect(() => void ask('recentProjects').then(setRecent, report), []);
  return (
    <main className="welcome">
      <header>
        <h1>Greenroom</h1>
        <p>Write a visual novel, with a seat beside you for your own agent.</p>
      </header>
      <div className="welcome-ways">
        {WAYS_IN.map(({ icon: Icon, label, hint, go }) => (
          <Button key={label} className="welcome-way" isDisabled={isBusy} onPress={() => void go().catch(report)}>
            <Icon />
            <strong>{label}</strong>
            <span>{hint}</span>
          </Button>
        ))}
      </div>
      {recent.length > 0 && (
        <section className="welcome-recent">
          <h2>Recent</h2>
          {recent.map(({ root, title, openedAt }) => (
            <Button key={root} isDisabled={isBusy} onPress={() => void ask('openRecent', { root }).catch(report)}>
              <strong className="truncated" dir="auto">
                {title}
              </strong>
              <span className="truncated">{root}</span>
              <time>{new Date(openedAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}</time>
            </Button>
          ))}
        </section>
      )}
      <SettingsButton />
    </main>
  );
}
