import { once } from 'node:events';
import { Refusal } from '../../shared/refusal.ts';
import type { ProjectView, Sitting } from '../tools/tool.ts';
import { Session } from './session.ts';

export const SESSION_MINUTES = 10;
/** How long a story may run within one call, before it is paused. */
const RUN_MS = 2000;

/** A project has one channel at a time, so this is one session a conversation. */
const held = new WeakMap<ProjectView, { session: Session; seatId: number }>();

/** A session that lasts until it is stopped, its time is up, or its seat may read no longer. */
export function openSession(project: ProjectView, sitting: Sitting): Session {
  if (sessionOf(project, sitting))
    throw new Refusal('A debug session is already open. End it with debug_control "stop", then launch again.');
  const session = new Session(project);
  const end = () => session.end();
  const timer = setTimeout(end, SESSION_MINUTES * 60_000).unref();
  sitting.ended.addEventListener('abort', end);
  held.set(project, { session, seatId: sitting.seatId });
  session.on('change', () => {
    if (session.run) return;
    clearTimeout(timer);
    sitting.ended.removeEventListener('abort', end);
    held.delete(project);
  });
  return session;
}

export function sessionOf(project: ProjectView, { seatId }: Sitting): Session | undefined {
  const holder = held.get(project);
  if (holder && holder.seatId !== seatId)
    throw new Refusal("Another agent holds this conversation's one debug session. Try again once it has finished.");
  return holder?.session;
}

/** Waits for the story to pause or end, and pauses one that does neither. */
export async function cameToRest(session: Session): Promise<void> {
  const timer = setTimeout(() => void session.move('pause').catch(() => session.end()), RUN_MS);
  while (session.run && !session.run.pause) await once(session, 'change');
  clearTimeout(timer);
}
