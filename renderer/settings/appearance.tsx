import { type ReactNode, useEffect, useState } from 'react';
import type { Theme } from '../../shared/contract/shell.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { RadioGroup } from '../ui/index.ts';

const THEMES = [
  { value: 'system', label: 'As the system' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

export function Appearance(): ReactNode {
  const [theme, setTheme] = useState<Theme>('system');
  useEffect(() => void ask('theme').then(setTheme, report), []);
  const choose = (chosen: Theme) => {
    setTheme(chosen);
    ask('setTheme', chosen).catch(report);
  };
  return (
    <div className="settings-section">
      <RadioGroup label="Appearance" options={THEMES} value={theme} onChange={choose} />
    </div>
  );
}
