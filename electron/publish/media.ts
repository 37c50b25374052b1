import { readFileSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { Refusal } from '../../shared/refusal.ts';
import type { Form } from '../../shared/contract/publish.ts';
import { digestOf } from './marks.ts';

/** A browser holds a page as one string, and a zip is made in memory. */
const LIMITS = {
  page: { megabytes: 250, files: Infinity, name: 'one HTML file' },
  zip: { megabytes: 1000, files: 60_000, name: 'a zip' },
  folder: { megabytes: Infinity, files: Infinity, name: 'a folder' },
};

const TYPES: Record<string, string> = {
  svg: 'image/svg+xml',
  jpg: 'image/jpeg',
  opus: 'audio/ogg',
  mp3: 'audio/mpeg',
  m4a: 'audio/mp4',
  ...Object.fromEntries(['png', 'jpeg', 'webp', 'avif', 'gif'].map((type) => [type, `image/${type}`])),
  ...Object.fromEntries(['ogg', 'wav', 'flac'].map((type) => [type, `audio/${type}`])),
  ...Object.fromEntries(['woff2', 'woff', 'ttf', 'otf'].map((type) => [type, `font/${type}`])),
};

/** The pictures, sounds and fonts of a game. Only what is given an address goes in. */
export class Media {
  /** The source of each file, by its address. */
  readonly files = new Map<string, string>();
  readonly #form: Form;
  #bytes = 0;

  constructor(form: Form) {
    this.#form = form;
  }

  /** `name` tells files apart, and is the same on every computer. */
  address(name: string, path: string): string {
    const extension = extname(name).slice(1).toLowerCase();
    const stem = basename(name, extname(name))
      .toLowerCase()
      .match(/[a-z\d]+/g);
    const words = [...(stem ?? []), ''].join('-').slice(0, 40);
    const address = `assets/${words}${digestOf(name.normalize()).slice(0, 12)}.${extension}`;
    if (this.#form === 'page' || !this.files.has(address)) this.#bytes += statSync(path).size;
    this.files.set(address, path);
    const limit = LIMITS[this.#form];
    if (this.#bytes > limit.megabytes * 2 ** 20 || this.files.size > limit.files) {
      const passed = this.files.size > limit.files ? `${limit.files} files` : `${limit.megabytes} MB`;
      throw new Refusal(`The game's assets are over ${passed}, too much for ${limit.name}. Publish it as a folder.`);
    }
    return this.#form === 'page' ? `data:${TYPES[extension]};base64,${readFileSync(path, 'base64')}` : address;
  }
}
