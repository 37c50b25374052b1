import { create } from 'zustand';
import type { Breakpoint, DebugRun, Move, Pause, Route, Stops } from '../../shared/contract/debug.ts';
import type { Place } from '../../shared/contract/window.ts';
import { ask, on } from '../bridge.ts';
import { report } from '../notices.ts';
import { reveal, typingLanded, useWorkspace } from '../store.ts';

interface Debugger extends Stops {
  run?: DebugRun;
  lastPause?: Pause;
  /** The frame that the writer is looking at, from the innermost. */
  frame: number;
}

const IDLE: Debugger = { breakpoints: [], watched: [], frame: 0 };

export const useDebugger = create<Debugger>(() => IDLE);

const { getState, setState } = useDebugger;

export function followDebugger(): void {
  on('project', (project) => {
    setState(IDLE, true);
    if (project) ask('readStops').catch(report);
  });
  on('stops', (stops) => setState(stops));
  on('debugRun', (run) => {
    const moved = !getState().run?.pause;
    setState({ run, lastPause: run && (run.pause ?? getState().lastPause), ...(moved && { frame: 0 }) });
    if (moved && run?.pause) showFrame(0);
  });
}

export function showFrame(frame: number): void {
  setState({ frame });
  const place = pausedPlace(getState());
  if (place) reveal(place.file, place.line, { focus: false });
}

/** Once the story has been edited, the run's line numbers would point at other words. */
export function pausedPlace({ run, frame }: Debugger): Place | undefined {
  return run?.outdated ? undefined : run?.pause?.frames[frame];
}

/** Opens the debugger and plays from the start, making the route's choices. */
export async function debugAlong(route?: Route): Promise<void> {
  useWorkspace.setState({ side: 'Debug' });
  await typingLanded();
  await ask('startDebugging', { route });
}

export function move(how: Move): void {
  ask('debugMove', how).catch(report);
}

export function answer(given: number | string): void {
  ask('debugAnswer', given).catch(report);
}

export function breakpointAt({ breakpoints }: Stops, file: string | undefined, line: number): Breakpoint | undefined {
  return breakpoints.find((breakpoint) => breakpoint.file === file && breakpoint.line === line);
}

/** On a line of the open chapter. */
export function toggleBreakpoint(line: number): void {
  const { file, project } = useWorkspace.getState();
  if (!file || !project?.chapters.includes(file)) return;
  typingLanded()
    .then(() => ask(breakpointAt(getState(), file, line) ? 'clearBreakpoint' : 'setBreakpoint', { file, line }))
    .catch(report);
}
