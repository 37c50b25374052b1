import { tinykeys } from 'tinykeys';
import type { Move } from '../../shared/contract/debug.ts';
import { ask } from '../bridge.ts';
import { attempt } from '../commands.ts';
import { useWorkspace } from '../store.ts';
import { debugAlong, move, toggleBreakpoint, useDebugger } from './debugger.ts';

const whenPaused = (how: Move) => () => useDebugger.getState().run?.pause && move(how);

const KEYS: Record<string, () => unknown> = {
  F5() {
    const { run } = useDebugger.getState();
    return run ? move(run.pause ? 'continue' : 'pause') : debugAlong();
  },
  'Shift+F5': () => ask('stopDebugging'),
  F9: () => toggleBreakpoint(useWorkspace.getState().caret.line),
  F10: whenPaused('over'),
  '$mod+F10': whenPaused('back'),
  F11: whenPaused('in'),
  'Shift+F11': whenPaused('out'),
};

/** Outside a run, F10 and F11 keep their usual meanings. */
export function followDebugKeys(): void {
  const bindings = Object.entries(KEYS).map(([keys, run]) => {
    const press = (event: KeyboardEvent): void => {
      const applies = keys === 'F5' || keys === 'F9' ? useWorkspace.getState().project : useDebugger.getState().run;
      if (!applies) return;
      event.preventDefault();
      attempt(run);
    };
    return [keys, press] as const;
  });
  tinykeys(window, Object.fromEntries(bindings), { ignore: (event) => event.isComposing });
}
