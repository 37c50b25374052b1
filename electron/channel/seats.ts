import { hash, randomBytes } from 'node:crypto';
import { openChannel, type Channel } from './codes.ts';
import { Blocked } from './permissions.ts';
import type { Store } from './store.ts';

export interface Client {
  clientId: string;
  clientName: string;
}

export interface Caller extends Client {
  /** Aborted when the client hangs up. */
  signal?: AbortSignal;
}

export interface SeatRow {
  id: number;
  channelId: number;
  projectId: number;
  clientId: string;
  agent: string;
  /** 1 if its client has joined again, and this seat has made no call since. */
  replaced: number;
}

const MAX_SEATS = 200;
const MAX_NAME_LENGTH = 80;

const SEATS = `SELECT seats.id, channel_id AS channelId, project_id AS projectId, client_id AS clientId, agent, replaced
  FROM seats JOIN channels ON channels.id = channel_id`;

export function seatById(store: Store, id: number): SeatRow {
  return store.get<SeatRow>(`${SEATS} WHERE seats.id = ?`, id)!;
}

export function seatsOf(store: Store, channel: Channel): SeatRow[] {
  return store.all<SeatRow>(`${SEATS} WHERE channel_id = ? AND NOT revoked ORDER BY seats.id`, channel.id);
}

/** The same client's earlier seats, which this one may stand in for. */
export function earlierSeats(store: Store, { id, channelId, clientId }: SeatRow): SeatRow[] {
  return store.all<SeatRow>(
    `${SEATS} WHERE channel_id = ? AND client_id = ? AND seats.id < ?`,
    channelId,
    clientId,
    id,
  );
}

/** A seat that calls after its client joined again is a second chat, and not one that was left. */
export function markInUse(store: Store, { id, replaced }: SeatRow): void {
  if (replaced) store.unsynced(() => store.run('UPDATE seats SET replaced = 0 WHERE id = ?', id));
}

export function seatBySecret(store: Store, secret: string, { clientId }: Client): SeatRow | undefined {
  return store.get<SeatRow>(`${SEATS} WHERE secret_hash = ? AND client_id = ?`, hash('sha256', secret), clientId);
}

export function findSeat(store: Store, secret: string, client: Client): SeatRow {
  const seat = seatBySecret(store, secret, client);
  if (!seat) throw new Blocked('That seat is not known for this client. Get one from join_builder_channel.');
  return seat;
}

/** The seat's channel, while it is open to that seat. */
export function channelOf(store: Store, seat: SeatRow): Channel | undefined {
  if (store.get('SELECT 1 FROM seats WHERE id = ? AND revoked', seat.id)) return undefined;
  const channel = openChannel(store, seat.projectId);
  return channel?.id === seat.channelId ? channel : undefined;
}

/** Makes a seat, or with `seatId` gives one a new secret, so that its old holder and its new one cannot both work. */
export function takeSeat(
  store: Store,
  channel: Channel,
  { clientId, clientName }: Client,
  seatId: number | null,
): { seat: SeatRow; secret: string } {
  if (seatId === null && seatsOf(store, channel).length >= MAX_SEATS) {
    throw new Blocked(`This channel has given out all ${MAX_SEATS} seats. Ask the writer to end it and invite again.`);
  }
  store.run('UPDATE seats SET replaced = 1 WHERE channel_id = ? AND client_id = ?', channel.id, clientId);
  const secret = randomBytes(16).toString('hex');
  const { id } = store.get<{ id: number }>(
    `INSERT INTO seats (id, channel_id, secret_hash, client_id, agent) VALUES (?, ?, ?, ?, ?)
     ON CONFLICT (id) DO UPDATE SET secret_hash = excluded.secret_hash, replaced = 0, revoked = 0 RETURNING id`,
    seatId,
    channel.id,
    hash('sha256', secret),
    clientId,
    clientName.slice(0, MAX_NAME_LENGTH),
  )!;
  return { seat: seatById(store, id), secret };
}
