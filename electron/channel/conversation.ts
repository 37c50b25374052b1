import type { ChannelEvent, EventBody } from '../../shared/contract/channel.ts';
import type { Store } from './store.ts';

/** Where an event belongs. */
export interface Thread {
  projectId: number;
  commandId: string | null;
  agent: string | null;
}

/** An event's identity, which it keeps while its body changes. */
export interface Slot extends Thread {
  id: number;
  at: number;
}

type EventRow = Omit<Slot, 'projectId'> & { body: string };

const EVENTS = 'SELECT id, at, command_id AS commandId, agent, body FROM events WHERE project_id = ?';

export function newSlot(store: Store, thread: Thread): Slot {
  return { ...thread, id: store.nextEventId(), at: Date.now() };
}

/** Shows an event without keeping it: a tool that was running when the app quit is running no more. */
export function showEvent(store: Store, { projectId, ...slot }: Slot, body: EventBody): void {
  store.publish(projectId, { type: 'event', event: { ...slot, ...body } });
}

export function saveEvent(store: Store, slot: Slot, body: EventBody): void {
  const { id, projectId, commandId, agent, at } = slot;
  const values = [id, projectId, commandId, agent, at, JSON.stringify(body)];
  store.run('INSERT OR REPLACE INTO events VALUES (?, ?, ?, ?, ?, ?)', ...values);
  showEvent(store, slot, body);
}

export function addEvent(store: Store, thread: Thread, body: EventBody): void {
  saveEvent(store, newSlot(store, thread), body);
}

/** Newest first. */
export function eventsBefore(store: Store, projectId: number, before: number, count: number): ChannelEvent[] {
  return store.all<EventRow>(`${EVENTS} AND id < ? ORDER BY id DESC LIMIT ?`, projectId, before, count).map(eventOf);
}

/** Everything but tool calls, newest first. */
export function lastMessages(store: Store, projectId: number, count: number): ChannelEvent[] {
  return store
    .all<EventRow>(`${EVENTS} AND body ->> 'type' != 'tool' ORDER BY id DESC LIMIT ?`, projectId, count)
    .map(eventOf);
}

function eventOf({ body, ...slot }: EventRow): ChannelEvent {
  return { ...slot, ...(JSON.parse(body) as EventBody) };
}
