import { assetKey } from '../../shared/runtime/asset-key.ts';
import type { Track } from '../../shared/runtime/program.ts';
import { element } from './element.ts';
import type { Addresses } from './messages.ts';

const FADE_TICK_MS = 30;
const MAX_SOUNDS = 16;

/** Ambience may be kept with the music or with the sounds. */
export function trackAddress(track: Track, name: string, addresses: Addresses): string | undefined {
  const find = (kind: string) => addresses.get(assetKey(kind, name));
  return find('music') ?? (track === 'ambience' ? find('sound') : undefined);
}

/** Two looping tracks, and sounds that play once. What cannot be played is named on the stage. */
export class Soundtrack {
  readonly root = element('div', 'soundtrack');
  readonly #addresses: Addresses;
  readonly #tracks = new Map<Track, { source: string; playing: HTMLElement }>();
  readonly #fades = new WeakMap<HTMLAudioElement, number>();
  #muted = false;

  constructor(addresses: Addresses) {
    this.#addresses = addresses;
  }

  /** Leaves a track alone if it already plays that file. */
  loop(track: Track, name: string | undefined, fadeSeconds = 0): void {
    const address = name && trackAddress(track, name, this.#addresses);
    const source = address ?? name;
    const old = this.#tracks.get(track);
    if (old?.source === source) return;
    this.#tracks.delete(track);
    if (old) this.#fade(old.playing, 0, fadeSeconds);
    if (!name || !source) return;
    const playing = this.#start(track, name, address);
    if (playing instanceof HTMLAudioElement) Object.assign(playing, { loop: true, volume: 0 });
    this.#fade(playing, 1, fadeSeconds);
    this.#tracks.set(track, { source, playing });
  }

  once(name: string): void {
    if (this.root.childElementCount > MAX_SOUNDS) return;
    const playing = this.#start('sound', name, this.#addresses.get(assetKey('sound', name)));
    playing.onended = playing.onanimationend = () => playing.remove();
  }

  mute(muted: boolean): void {
    this.#muted = muted;
    for (const audio of this.root.querySelectorAll('audio')) audio.muted = muted;
  }

  /** An audio element stops when it leaves the page. */
  silence(): void {
    this.#tracks.clear();
    this.root.replaceChildren();
  }

  #start(kind: string, name: string, address: string | undefined): HTMLElement {
    const notice = (problem: string) => element('p', `unheard ${kind}`, `${problem} ${kind}: ${name}`);
    if (!address) return this.root.appendChild(notice('Missing'));
    const audio = Object.assign(element('audio', kind), { src: address, muted: this.#muted, autoplay: true });
    audio.onerror = () => {
      const unreadable = notice('Unreadable');
      unreadable.onanimationend = () => unreadable.remove();
      audio.replaceWith(unreadable);
    };
    return this.root.appendChild(audio);
  }

  /** By timer, since animation frames stop while the window is hidden. What fades to nothing is removed. */
  #fade(audio: HTMLElement, to: number, seconds: number): void {
    if (!(audio instanceof HTMLAudioElement)) return to ? undefined : audio.remove();
    const [from, began] = [audio.volume, performance.now()];
    const tick = () => {
      const done = seconds > 0 ? Math.min(1, (performance.now() - began) / (seconds * 1000)) : 1;
      audio.volume = from + (to - from) * done;
      if (done < 1) this.#fades.set(audio, window.setTimeout(tick, FADE_TICK_MS));
      else if (!to) audio.remove();
    };
    clearTimeout(this.#fades.get(audio));
    tick();
  }
}
