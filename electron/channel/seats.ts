import { hash, randomBytes } from 'node:crypto';
import { openChannel, type Channel } from './codes.ts';
import { Blocked } from './permissions.ts';
import type { Store } from './store.ts';

export interface Client {
  clientId: string;
  clientName: string;
}

export interface SeatRow {
  id: number;
  channelId: number;
  projectId: number;
  clientId: string;
  agent: string;
}

const MAX_SEATS = 200;
const MAX_NAME_LENGTH = 80;

const SEATS = `SELECT seats.id, channel_id AS channelId, project_id AS projectId, client_id AS clientId, agent
  FROM seats JOIN channels ON channels.id = channel_id`;

export function seatById(store: Store, id: number): SeatRow {
  return store.get<SeatRow>(`${SEATS} WHERE seats.id = ?`, id)!;
}

export function seatsOf(store: Store, channel: Channel): SeatRow[] {
  return store.all<SeatRow>(`${SEATS} WHERE channel_id = ? ORDER BY seats.id`, channel.id);
}

export function findSeat(store: Store, secret: string, { clientId }: Client): SeatRow {
  const seat = store.get<SeatRow>(`${SEATS} WHERE secret_hash = ? AND client_id = ?`, hash('sha256', secret), clientId);
  if (!seat) throw new Blocked('That seat is not known for this client. Get one from join_builder_channel.');
  return seat;
}

/** The seat's channel, while it is open. */
export function channelOf(store: Store, seat: SeatRow): Channel | undefined {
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
  const secret = randomBytes(16).toString('hex');
  const { id } = store.get<{ id: number }>(
    `INSERT INTO seats VALUES (?, ?, ?, ?, ?)
     ON CONFLICT (id) DO UPDATE SET secret_hash = excluded.secret_hash RETURNING id`,
    seatId,
    channel.id,
    hash('sha256', secret),
    clientId,
    clientName.slice(0, MAX_NAME_LENGTH),
  )!;
  return { seat: seatById(store, id), secret };
}
