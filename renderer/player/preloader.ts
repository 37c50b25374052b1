import type { Addresses } from './messages.ts';
import type { Source } from './source.ts';
import { upcoming, type Medium } from './upcoming.ts';

/** Keeps the coming assets loaded, and lets go of those that play has left behind. */
export class Preloader {
  #kept = new Map<string, HTMLElement>();
  #turn = 0;

  async lookAhead(source: Source, addresses: Addresses): Promise<void> {
    const turn = ++this.#turn;
    const wanted = await upcoming(source, addresses);
    if (turn !== this.#turn) return;
    this.#kept = new Map([...wanted].map(([src, medium]) => [src, this.#kept.get(src) ?? load(src, medium)]));
  }
}

function load(src: string, medium: Medium): HTMLElement {
  return Object.assign(medium === 'audio' ? new Audio() : new Image(), { src });
}
