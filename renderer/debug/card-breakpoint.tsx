import type { ReactNode } from 'react';
import { useWorkspace } from '../store.ts';
import { breakpointAt, pausedPlace, toggleBreakpoint, useDebugger } from './debugger.ts';
import './marks.css';

export function CardBreakpoint({ line }: { line: number }): ReactNode {
  const file = useWorkspace((state) => state.file);
  const breakpoint = useDebugger((state) => breakpointAt(state, file, line));
  const isPaused = useDebugger((state) => {
    const place = pausedPlace(state);
    return place?.line === line && place.file === file;
  });
  return (
    <button
      type="button"
      tabIndex={-1}
      className={`card-breakpoint ${breakpoint ? 'breakpoint' : ''} ${breakpoint?.condition ? 'breakpoint-conditional' : ''}`}
      aria-label="Breakpoint"
      title="Pause here when debugging (F9)"
      aria-pressed={breakpoint !== undefined}
      data-paused={isPaused || undefined}
      onClick={() => toggleBreakpoint(line)}
    />
  );
}
