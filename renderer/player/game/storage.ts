/** What a game keeps in the browser. Whatever the browser refuses is held in memory, so that play goes on. */
export class GameStorage {
  readonly #prefix: string;
  readonly #unkept = new Map<string, string>();
  readonly #refused: () => void;

  constructor(gameId: string, refused: () => void) {
    this.#prefix = `greenroom/${gameId}/`;
    this.#refused = refused;
  }

  read(key: string): unknown {
    try {
      return JSON.parse(this.#unkept.get(key) ?? localStorage.getItem(this.#prefix + key) ?? 'null') ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Says whether it will last. */
  write(key: string, value: unknown): boolean {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(this.#prefix + key, text);
      this.#unkept.delete(key);
      return true;
    } catch {
      if (this.#unkept.size === 0) this.#refused();
      this.#unkept.set(key, text);
      return false;
    }
  }
}
