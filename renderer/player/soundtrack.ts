import { assetKey } from '../../shared/runtime/asset-key.ts';
import type { Track } from '../../shared/runtime/program.ts';
import { element } from './element.ts';
import type { Addresses } from './messages.ts';
import { USUAL_PREFERENCES, type Preferences } from './preferences.ts';

const FADE_TICK_MS = 30;
const MAX_SOUNDS = 16;

type Volumes = Pick<Preferences, 'music' | 'sound' | 'voice'>;

/** Ambience may be kept with the music or with the sounds. */
export function trackAddress(track: Track, name: string, addresses: Addresses): string | undefined {
  const find = (kind: string) => addresses.get(assetKey(kind, name));
  return find('music') ?? (track === 'ambience' ? find('sound') : undefined);
}

/** Two looping tracks, sounds that play once, and a voice. What cannot be played is named on the stage. */
export class Soundtrack {
  readonly root = element('div', 'soundtrack');
  readonly #addresses: Addresses;
  readonly #tracks = new Map<Track, { source: string; playing: HTMLElement }>();
  readonly #fades = new WeakMap<HTMLAudioElement, number>();
  /** How far each is faded in. */
  readonly #levels = new WeakMap<HTMLAudioElement, number>();
  #volumes: Volumes = USUAL_PREFERENCES;
  #voice: HTMLAudioElement | undefined;
  #muted = false;
  /** Called when a voice starts or stops. */
  onvoice: (() => void) | undefined;

  constructor(addresses: Addresses) {
    this.#addresses = addresses;
    // A browser may refuse to play anything before the first gesture.
    for (const gesture of ['click', 'keydown']) addEventListener(gesture, () => this.#playRefused(), true);
  }

  get speaking(): boolean {
    return this.#voice?.paused === false && !this.#voice.error && this.#volumes.voice > 0;
  }

  get hasSpoken(): boolean {
    return this.#voice?.ended === true && this.#volumes.voice > 0;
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
    if (playing instanceof HTMLAudioElement) {
      playing.loop = true;
      this.#levels.set(playing, 0);
    }
    this.#fade(playing, 1, fadeSeconds);
    this.#tracks.set(track, { source, playing });
  }

  once(name: string): void {
    if (this.root.childElementCount > MAX_SOUNDS) return;
    const playing = this.#start('sound', name, this.#addresses.get(assetKey('sound', name)));
    playing.onended = playing.onanimationend = () => playing.remove();
  }

  /** Cuts off the voice before. */
  speak(address: string | undefined): void {
    this.#voice?.remove();
    this.#voice = address ? this.#play('voice', address) : undefined;
    for (const type of ['play', 'ended', 'pause', 'error']) this.#voice?.addEventListener(type, () => this.onvoice?.());
  }

  mute(muted: boolean): void {
    this.#muted = muted;
    this.setVolumes(this.#volumes);
  }

  setVolumes(volumes: Volumes): void {
    this.#volumes = volumes;
    for (const audio of this.root.querySelectorAll('audio')) this.#mix(audio);
  }

  /** An audio element stops when it leaves the page. */
  silence(): void {
    this.#tracks.clear();
    this.#voice = undefined;
    this.root.replaceChildren();
  }

  #start(kind: string, name: string, address: string | undefined): HTMLElement {
    const notice = (problem: string) => element('p', `unheard ${kind}`, `${problem} ${kind}: ${name}`);
    if (!address) return this.root.appendChild(notice('Missing'));
    const audio = this.#play(kind, address);
    audio.onerror = () => {
      const unreadable = notice('Unreadable');
      unreadable.onanimationend = () => unreadable.remove();
      audio.replaceWith(unreadable);
    };
    return audio;
  }

  #play(kind: string, src: string): HTMLAudioElement {
    const audio = this.root.appendChild(Object.assign(element('audio', kind), { src }));
    this.#mix(audio);
    audio.play().catch(({ name }: DOMException) => {
      // A sound belongs to its moment, and would be wrong later.
      if (name === 'NotAllowedError' && kind === 'sound') audio.remove();
    });
    return audio;
  }

  #playRefused(): void {
    for (const audio of this.root.querySelectorAll('audio')) {
      if (audio.paused && audio.played.length === 0) audio.play().catch(() => undefined);
    }
  }

  #mix(audio: HTMLAudioElement): void {
    const kind = audio.className;
    const volume = this.#volumes[kind === 'music' || kind === 'voice' ? kind : 'sound'];
    audio.volume = volume * (this.#levels.get(audio) ?? 1);
    // An iPhone ignores `volume`, but can still be silenced.
    audio.muted = this.#muted || volume === 0;
  }

  /** By timer, since animation frames stop while the window is hidden. What fades to nothing is removed. */
  #fade(audio: HTMLElement, to: number, seconds: number): void {
    if (!(audio instanceof HTMLAudioElement)) return to ? undefined : audio.remove();
    const [from, began] = [this.#levels.get(audio)!, performance.now()];
    const tick = () => {
      const done = seconds > 0 ? Math.min(1, (performance.now() - began) / (seconds * 1000)) : 1;
      this.#levels.set(audio, from + (to - from) * done);
      this.#mix(audio);
      if (done < 1) this.#fades.set(audio, window.setTimeout(tick, FADE_TICK_MS));
      else if (!to) audio.remove();
    };
    clearTimeout(this.#fades.get(audio));
    tick();
  }
}
