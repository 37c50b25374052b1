import { type BrowserWindow, Notification } from 'electron';
import { clip } from '../../shared/clip.ts';
import type { Approval } from '../../shared/contract/channel.ts';
import type { SignIn } from '../../shared/contract/sign-in.ts';
import type { Agents } from './agents.ts';

const MAX_BODY_LENGTH = 160;

/** Calls the writer back when a decision waits and the window is in the background. */
export function notifyOfDecisions(window: BrowserWindow, { channels, server }: Agents): void {
  // One for each kind of decision, so that no agent can flood the desktop. The title is always the app's own words.
  const shown = new Map<string, Notification>();

  function withdraw(title: string): void {
    shown.get(title)?.close();
    shown.delete(title);
  }

  function show(title: string, text: string): void {
    if (window.isDestroyed() || window.isFocused() || !Notification.isSupported()) return;
    withdraw(title);
    const notification = new Notification({ title, body: plain(text) });
    shown.set(
      title,
      notification.on('click', () => bringForward(window)),
    );
    notification.show();
  }

  /** Follows a list of things that wait, announcing each once. */
  function follower<Item extends { id: unknown }>(title: string, describe: (item: Item) => string) {
    let known = new Set<unknown>();
    return (waiting: Item[]): void => {
      const fresh = waiting.findLast(({ id }) => !known.has(id));
      known = new Set(waiting.map(({ id }) => id));
      if (fresh) show(title, describe(fresh));
      else if (waiting.length === 0) withdraw(title);
    };
  }

  const approvals = follower<Approval>('A change needs your approval', ({ agent, label }) => `${agent}: ${label}`);
  const signIns = follower<SignIn>('An agent asks to connect', ({ name }) => name);
  server?.signIns.on('change', signIns);
  channels.on('update', (update) => {
    if (update.type === 'state' && update.state.approvals) approvals(update.state.approvals);
    if (update.type === 'event' && update.event.type === 'question') {
      show('An agent has a question', `${update.event.agent}: ${update.event.text}`);
    }
  });
  window.on('focus', () => shown.forEach((_, title) => withdraw(title)));
}

/** Some Linux desktops read a body as markup and others show escapes as typed, so it gets look-alikes. */
function plain(text: string): string {
  const line = clip(text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' '), MAX_BODY_LENGTH);
  return process.platform === 'linux' ? line.replaceAll('<', '‹').replaceAll('>', '›').replaceAll('&', '＆') : line;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
