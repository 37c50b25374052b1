import { CircleCheck } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { SettingsButton } from '../settings/settings-dialog.tsx';
import { useWorkspace } from '../store.ts';
import { Button } from '../ui/index.ts';
import { counted } from '../../shared/counted.ts';
import { SEVERITY_ICONS } from './problems.tsx';

export function StatusBar({
  showsProblems,
  onToggleProblems,
}: {
  showsProblems: boolean;
  onToggleProblems: () => void;
}): ReactNode {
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
        onPress={onToggleProblems}
      >
        {!isChecked ? 'Checking…' : worst ? counted(all.length, 'problem') : 'No problems'}
      </Button>
      {line && <span>Line {line}</span>}
      <span className={isTroubled ? 'error' : undefined}>{isTroubled ? 'Not saved' : 'Saved'}</span>
      <SettingsButton />
    </footer>
  );
}
