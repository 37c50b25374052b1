import { ArrowDownToDot, ArrowUpFromDot, Pause, Play, RedoDot, Square, UndoDot } from 'lucide-react';
import type { ReactNode } from 'react';
import { ask } from '../bridge.ts';
import { attempt } from '../commands.ts';
import { IconButton } from '../ui/index.ts';
import { move } from './debugger.ts';

const STEPS = [
  { how: 'back', icon: UndoDot, label: 'Step back' },
  { how: 'over', icon: RedoDot, label: 'Step over' },
  { how: 'in', icon: ArrowDownToDot, label: 'Step in' },
  { how: 'out', icon: ArrowUpFromDot, label: 'Step out' },
] as const;

export function Controls({ isPaused, isOutdated }: { isPaused: boolean; isOutdated: boolean }): ReactNode {
  return (
    <div className="debug-controls" role="group" aria-label="Debugger">
      <IconButton
        icon={isPaused ? Play : Pause}
        label={isPaused ? 'Continue' : 'Pause'}
        isDisabled={isOutdated}
        onPress={() => move(isPaused ? 'continue' : 'pause')}
      />
      {STEPS.map(({ how, ...face }) => (
        <IconButton key={how} {...face} isDisabled={isOutdated} onPress={() => isPaused && move(how)} />
      ))}
      <IconButton icon={Square} label="Finish debugging" onPress={() => attempt(() => ask('stopDebugging'))} />
    </div>
  );
}
