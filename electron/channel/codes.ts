import { randomInt } from 'node:crypto';
import { cancelCommand, openCommands } from './commands.ts';
import { addEvent } from './conversation.ts';
import { MAIL } from './deliveries.ts';
import { Blocked } from './permissions.ts';
import type { Store } from './store.ts';

// No I, L, O or U, which are misread. Four groups of four make 80 bits.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const MINUTE = 60_000;
const MAX_IDLE_HOURS = 12;
const MAX_WRONG_CODES_A_MINUTE = 10;

export interface Channel {
  id: number;
  projectId: number;
  code: string;
  activeAt: number;
}

const OPEN = 'SELECT id, project_id AS projectId, code, active_at AS activeAt FROM channels WHERE NOT ended';

/** The project's channel, unless it has ended or has just been found idle for too long. */
export function openChannel(store: Store, projectId: number): Channel | undefined {
  return unlessExpired(store, store.get<Channel>(`${OPEN} AND project_id = ?`, projectId));
}

export function startChannel(store: Store, projectId: number): Channel {
  const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  const code = ['GR', group(), group(), group(), group()].join('-');
  store.run('INSERT INTO channels (project_id, code, active_at) VALUES (?, ?, ?)', projectId, code, Date.now());
  store.publish(projectId, { type: 'state', state: { open: true } });
  return openChannel(store, projectId)!;
}

export function keepAlive(store: Store, channel: Channel): void {
  if (Date.now() - channel.activeAt < MINUTE) return;
  store.unsynced(() => store.run('UPDATE channels SET active_at = ? WHERE id = ?', Date.now(), channel.id));
}

export function endChannel(store: Store, { id, projectId }: Channel, notice: string): void {
  store.transaction(() => {
    store.run('UPDATE channels SET ended = 1 WHERE id = ?', id);
    for (const command of openCommands(store, projectId)) cancelCommand(store, command);
    addEvent(store, { projectId, commandId: null, agent: null }, { type: 'notice', text: notice });
    store.publish(projectId, { type: 'state', state: { open: false, seats: [] } });
    store.ring(MAIL);
  });
}

function unlessExpired(store: Store, channel: Channel | undefined): Channel | undefined {
  if (!channel || Date.now() - channel.activeAt < MAX_IDLE_HOURS * 60 * MINUTE) return channel;
  endChannel(store, channel, `The channel ended after ${MAX_IDLE_HOURS} idle hours.`);
  return undefined;
}

/** Checks codes. Wrong ones count against their own client alone, and for a minute only. */
export class Doorman {
  readonly #store: Store;
  #misses: { clientId: string; at: number }[] = [];

  constructor(store: Store) {
    this.#store = store;
  }

  admit(code: string, clientId: string): Channel {
    this.#misses = this.#misses.filter(({ at }) => Date.now() - at < MINUTE);
    if (this.#misses.filter((miss) => miss.clientId === clientId).length >= MAX_WRONG_CODES_A_MINUTE) {
      throw new Blocked('Too many wrong codes. Wait a minute, then use the code in the start prompt.');
    }
    const found = this.#store.get<Channel>(`${OPEN} AND code = ?`, code.trim().toUpperCase());
    const channel = unlessExpired(this.#store, found);
    if (channel) return channel;
    this.#misses.push({ clientId, at: Date.now() });
    throw new Blocked(
      'That code is wrong, or its channel has ended or expired. Ask the writer to press "Invite agent" for a new one.',
    );
  }
}
