import { create } from 'zustand';
import {
  type ChannelEvent,
  type ChannelState,
  type ChannelUpdate,
  type Command,
  type ConversationPage,
  DEFAULT_PERMISSIONS,
  isOpen,
  type Permissions,
} from '../../shared/contract/channel.ts';
import { ask, on } from '../bridge.ts';
import { report } from '../notices.ts';

/** The window lets old events go, so that a long day does not slow it. It waits longer while they are being read. */
const KEPT_EVENTS = 300;
const MOST_EVENTS = 400;
const MOST_EVENTS_WHILE_READING = 3000;

interface Channel extends ChannelState {
  loaded: boolean;
  events: ChannelEvent[];
  commands: Record<string, Command>;
  more: boolean;
  /** Whether the writer is at the foot of the conversation. */
  isAtFoot: boolean;
}

const EMPTY: Channel = {
  loaded: false,
  permissions: DEFAULT_PERMISSIONS,
  open: false,
  seats: [],
  approvals: [],
  events: [],
  commands: {},
  more: false,
  isAtFoot: true,
};

export const useChannel = create<Channel>(() => EMPTY);

on('channel', ({ state, conversation }) =>
  useChannel.setState({ ...EMPTY, ...state, ...withEarlier(EMPTY, conversation), loaded: true }),
);
on('channelUpdate', (update) => useChannel.setState((channel) => updated(channel, update)));

/** Starts afresh with the open project's channel. */
export function watchChannel(): void {
  useChannel.setState(EMPTY);
  ask('watchChannel').catch(report);
}

export async function loadEarlier(before: number): Promise<void> {
  const page = await ask('earlierEvents', { before });
  useChannel.setState((channel) => (channel.events[0]?.id === before ? withEarlier(channel, page) : channel));
}

/** Shows the new permissions at once, and the true ones again if they could not be saved. */
export function setPermissions(permissions: Permissions): void {
  useChannel.setState({ permissions });
  ask('setPermissions', permissions).catch((error: unknown) => {
    report(error);
    watchChannel();
  });
}

function withEarlier(channel: Channel, { events, commands, more }: ConversationPage): Partial<Channel> {
  const earlier = Object.fromEntries(commands.map((command) => [command.id, command]));
  return { events: [...events, ...channel.events], commands: { ...earlier, ...channel.commands }, more };
}

function updated({ events, commands, isAtFoot }: Channel, update: ChannelUpdate): Partial<Channel> {
  if (update.type === 'state') return update.state;
  if (update.type === 'command') return { commands: { ...commands, [update.command.id]: update.command } };
  const { event } = update;
  if (event.id <= (events.at(-1)?.id ?? 0)) return { events: events.map((old) => (old.id === event.id ? event : old)) };
  const all = [...events, event];
  const isFull = all.length > (isAtFoot ? MOST_EVENTS : MOST_EVENTS_WHILE_READING);
  if (!isFull) return { events: all };
  const kept = all.slice(-KEPT_EVENTS);
  const shown = new Set(kept.map(({ commandId }) => commandId));
  const needed = Object.entries(commands).filter(([id, { state }]) => shown.has(id) || isOpen(state));
  return { events: kept, commands: Object.fromEntries(needed), more: true };
}
