import type { State } from '../../runtime/state.ts';

interface Ledger {
  readonly name: string;
  peek(key: string): unknown;
  /** Writes without a record. Undefined removes. */
  put(key: string, value: unknown): void;
}

export interface Change {
  ledger: Ledger;
  key: string;
  before: unknown;
  after: unknown;
}

/** A state that notes each change, so that a search goes back and forth at the cost of what differs, not of copies. */
export class Journal {
  changes: Change[] = [];
  readonly state: State = {
    frames: [],
    variables: new NotedMap('variable', this),
    visits: new NotedMap('visits', this),
    used: new NotedSet('used', this),
    turns: new NotedMap('turn', this),
    decks: new NotedMap('deck', this),
    draws: [],
    seed: 0,
  };

  write(ledger: Ledger, key: string, after: unknown): void {
    const before = ledger.peek(key);
    if (before === after) return;
    this.changes.push({ ledger, key, before, after });
    ledger.put(key, after);
  }

  /** Whether all is as it was when there were `count` changes. */
  sameSince(count: number): boolean {
    const checked: Change[] = [];
    for (let index = count, change; (change = this.changes[index]); index++) {
      const { ledger, key, before } = change;
      if (checked.some((earlier) => earlier.ledger === ledger && earlier.key === key)) continue;
      if (ledger.peek(key) !== before) return false;
      checked.push(change);
    }
    return true;
  }
}

export function undo(changes: readonly Change[]): void {
  for (let index = changes.length - 1; index >= 0; index--) {
    const { ledger, key, before } = changes[index]!;
    ledger.put(key, before);
  }
}

export function redo(changes: readonly Change[]): void {
  for (const { ledger, key, after } of changes) ledger.put(key, after);
}

class NotedMap<T> extends Map<string, T> implements Ledger {
  readonly name: string;
  readonly #journal: Journal;

  constructor(name: string, journal: Journal) {
    super();
    [this.name, this.#journal] = [name, journal];
  }

  override set(key: string, value: T): this {
    this.#journal.write(this, key, value);
    return this;
  }

  peek(key: string): unknown {
    return this.get(key);
  }

  put(key: string, value: T | undefined): void {
    if (value === undefined) this.delete(key);
    else super.set(key, value);
  }
}

class NotedSet extends Set<string> implements Ledger {
  readonly name: string;
  readonly #journal: Journal;

  constructor(name: string, journal: Journal) {
    super();
    [this.name, this.#journal] = [name, journal];
  }

  override add(key: string): this {
    this.#journal.write(this, key, true);
    return this;
  }

  peek(key: string): unknown {
    return this.has(key) || undefined;
  }

  put(key: string, value: unknown): void {
    if (value) super.add(key);
    else this.delete(key);
  }
}
