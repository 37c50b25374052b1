import { EventEmitter, once } from 'node:events';
import type { Database, Transaction } from 'better-sqlite3';
import type { ChannelUpdate } from '../../shared/contract/channel.ts';
import { unsynced } from '../storage/database.ts';
import { statements, type Sql } from '../storage/statements.ts';

/** The channel's tables, and the news of their changes, which goes out only once those changes have landed. */
export class Store {
  readonly db: Database;
  readonly #onUpdate: (projectId: number, update: ChannelUpdate) => void;
  readonly #transaction: Transaction<(write: () => unknown) => unknown>;
  readonly #statement: Sql;
  readonly #topics = new EventEmitter().setMaxListeners(0);
  #heldNews: (() => void)[] | undefined;
  #lastEventId: number;

  constructor(db: Database, onUpdate: (projectId: number, update: ChannelUpdate) => void) {
    this.db = db;
    this.#statement = statements(db);
    this.#onUpdate = onUpdate;
    this.#transaction = db.transaction((write) => write());
    this.#lastEventId = this.get<{ id: number | null }>('SELECT max(id) AS id FROM events')!.id ?? 0;
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#statement(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#statement(sql).all(...values) as Row[];
  }

  run(sql: string, ...values: unknown[]): void {
    this.#statement(sql).run(...values);
  }

  /** Counted here, so that a running tool has a place in the conversation before it has a row. */
  nextEventId(): number {
    return ++this.#lastEventId;
  }

  transaction<T>(write: () => T): T {
    return this.holdingNews(() => this.#transaction.immediate(write) as T);
  }

  unsynced<T>(write: () => T): T {
    return unsynced(this.db, write);
  }

  /** Sends the news of `write` when it returns, and none if it throws. */
  holdingNews<T>(write: () => T): T {
    if (this.#heldNews) return write();
    const news: (() => void)[] = (this.#heldNews = []);
    let result: T;
    try {
      result = write();
    } finally {
      this.#heldNews = undefined;
    }
    for (const send of news) send();
    return result;
  }

  /** Tells the panel. */
  publish(projectId: number, update: ChannelUpdate): void {
    this.#send(() => this.#onUpdate(projectId, update));
  }

  /** Wakes the calls that wait on a topic. */
  ring(topic: string, value?: unknown): void {
    this.#send(() => this.#topics.emit(topic, value));
  }

  on(topic: string, listener: () => void): void {
    this.#topics.on(topic, listener);
  }

  isAwaited(topic: string): boolean {
    return this.#topics.listenerCount(topic) > 0;
  }

  /** Sleeps until the topic is rung, and gives its value; or until the signal, and gives nothing. */
  async rung<T>(topic: string, signal: AbortSignal): Promise<T | undefined> {
    const [value] = await once(this.#topics, topic, { signal }).catch(() => []);
    return value as T | undefined;
  }

  #send(news: () => void): void {
    if (this.#heldNews) this.#heldNews.push(news);
    else news();
  }
}
