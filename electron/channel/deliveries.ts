import type { Output } from '../tools/results.ts';
import type { Store } from './store.ts';

/** Rung whenever a waiting poll may have something new to return. */
export const MAIL = 'mail';

export type Delivery = { commandId: string } & (
  | { status: 'command' }
  | { status: 'answer'; answer: string }
  | { status: 'approval'; tool: string; result: Output }
  | { status: 'cancelled' }
);

export function lastCursor(store: Store, seatId: number): number {
  const sql = 'SELECT max(cursor) AS cursor FROM deliveries WHERE seat_id = ?';
  return store.get<{ cursor: number | null }>(sql, seatId)!.cursor ?? 0;
}

export function deliver(store: Store, seatId: number, delivery: Delivery): number {
  const cursor = lastCursor(store, seatId) + 1;
  store.run('INSERT INTO deliveries VALUES (?, ?, ?)', seatId, cursor, JSON.stringify(delivery));
  store.ring(MAIL);
  return cursor;
}

/** Once a seat has lost or finished a command, all that is left to say of it is that it was cancelled. */
const LIVE = `SELECT cursor, body FROM deliveries JOIN commands ON id = body ->> 'commandId'
  WHERE deliveries.seat_id = ? AND (body ->> 'status' = 'cancelled' OR (open AND commands.seat_id = deliveries.seat_id))`;

export function deliveryAfter(
  store: Store,
  seatId: number,
  cursor: number,
): (Delivery & { cursor: number }) | undefined {
  const row = store.get<{ cursor: number; body: string }>(`${LIVE} AND cursor > ? ORDER BY cursor`, seatId, cursor);
  return row && { cursor: row.cursor, ...(JSON.parse(row.body) as Delivery) };
}

/** The cursor from which a seat hears its open command, and all that followed it, again. */
export function cursorBefore(store: Store, seatId: number, commandId: string): number {
  const sql = `${LIVE} AND id = ? AND body ->> 'status' = 'command' ORDER BY cursor DESC`;
  return store.get<{ cursor: number }>(sql, seatId, commandId)!.cursor - 1;
}
