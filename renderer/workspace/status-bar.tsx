import { CircleCheck } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { runCommand } from '../commands.ts';
import { PublishButton } from '../publish/publish-dialog.tsx';
import { SettingsButton } from '../settings/settings-dialog.tsx';
import { useWorkspace } from '../store.ts';
import { ToDoButton } from '../to-do/to-do-button.tsx';
import { Button } from '../ui/index.ts';
import { counted } from '../../shared/counted.ts';
import { SEVERITY_ICONS } from './problems.tsx';

export function StatusBar(): ReactNode {
  const showsProblems = useWorkspace((state) => state.drawer === 'Problems');
  const file = useWorkspace((state) => state.file);
  const diagnostics = useWorkspace((state) => state.diagnostics);
  const isChecked = useWorkspace((state) => state.checked !== undefined);
  const line = useWorkspace((state) => state.file && state.caret.line);
  const isTroubled = useWorkspace((state) => Boolean(state.project?.trouble));
  const all = useMemo(() => Object.values(diagnostics).flat(), [diagnostics]);
  const worst = useMemo(() => (all.some(({ severity }) => severity === 'error') ? 'error' : all[0]?.severity), [all]);
  return (
    <footer className="workspace-foot status-bar">
      <Button
        variant="quiet"
        className={worst}
        icon={worst ? SEVERITY_ICONS[worst] : CircleCheck}
        aria-expanded={showsProblems}
        onPress={() => runCommand('problems')}
      >
        {!isChecked ? 'Checking…' : worst ? counted(all.length, 'problem') : 'No problems'}
      </Button>
      {isChecked && <ToDoButton />}
      <span className="truncated status-file">{file}</span>
      {line && <span>Line {line}</span>}
      <span className={isTroubled ? 'error' : undefined}>{isTroubled ? 'Not saved' : 'Saved'}</span>
      <PublishButton />
      <SettingsButton />
    </footer>
  );
}
