import { assetKey } from '../../../shared/runtime/asset-key.ts';
import type { Game } from '../../../shared/runtime/game.ts';
import type { Stage } from '../../../shared/runtime/stage.ts';
import type { Addresses } from '../messages.ts';
import { fetchParts } from './parts.ts';

/** Where a game's pictures and sounds are: on its host at first, and then in copies that need no connection. */
export class Assets {
  readonly addresses: Addresses;
  readonly #game: Game;
  readonly #copies = new Map<string, string>();
  #fetching: Promise<void> | undefined;
  #fetchedLanguage = '';

  constructor(game: Game) {
    this.#game = game;
    this.addresses = new Map(Object.entries(game.assets));
  }

  /** Fetches what is left of the game, one file at a time. */
  fetchRest(language: string): void {
    if (language === this.#fetchedLanguage) return;
    this.#fetchedLanguage = language;
    const before = this.#fetching;
    this.#fetching = (async () => {
      await before;
      const voices = await fetchParts(this.#game, language);
      if (location.protocol === 'file:') return;
      for (const address of [...Object.values(this.#game.assets), ...voices]) await this.#copy(address);
    })();
  }

  copyOf(address: string): string {
    return this.#copies.get(address) ?? address;
  }

  /** Says whether any address changed. What is playing keeps its own, or it would begin again. */
  adoptCopies({ music, ambience }: Stage): boolean {
    const playing = [music, ambience].flatMap((name = '') => [assetKey('music', name), assetKey('sound', name)]);
    const ready = [...this.addresses].filter(([key, address]) => this.#copies.has(address) && !playing.includes(key));
    for (const [key, address] of ready) this.addresses.set(key, this.copyOf(address));
    return ready.length > 0;
  }

  async #copy(address: string): Promise<void> {
    if (address.startsWith('data:') || this.#copies.has(address)) return;
    try {
      const response = await fetch(address, { priority: 'low' });
      if (response.ok) this.#copies.set(address, URL.createObjectURL(await response.blob()));
    } catch {
      // It is asked for again when the story comes to it.
    }
  }
}
