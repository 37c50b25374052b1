import { AUDIO_EXTENSIONS, fileKey, PICTURE_EXTENSIONS, stemOf } from '../../project/paths.ts';
import { Names } from '../names.ts';
import { stringIn } from './python-string.ts';
import { isColor } from './prose.ts';
import { Unsupported } from '../unsupported.ts';

type Picture = { file: string } | { color: string } | { source: string };

const extensionOf = (file: string): string => file.slice(file.lastIndexOf('.') + 1).toLowerCase();

/** A game's images and audio, found as Ren'Py finds them. Only listed files are ever named, so no path leads out. */
export class Media {
  readonly #files = new Map<string, string>();
  /** By tag, then by attributes in order of the alphabet, since their order means nothing. */
  readonly #images = new Map<string, Map<string, { words: string[]; picture: Picture }>>();
  readonly #audio = new Map<string, string>();
  readonly #names = new Map<string, Names>();
  readonly #assets = new Map<string, string>();

  constructor(files: string[]) {
    this.#define(['black'], { color: '#000' });
    for (const file of files) {
      const key = fileKey(file);
      if (PICTURE_EXTENSIONS.includes(extensionOf(file))) {
        this.#files.set(key, file);
        if (key.startsWith('images/')) this.#define(stemOf(key).trim().split(/\s+/), { file });
      } else if (AUDIO_EXTENSIONS.includes(extensionOf(file))) {
        this.#files.set(key, file);
        if (key.startsWith('audio/')) this.#audio.set(stemOf(key), file);
      }
    }
  }

  defineImage(words: string[], source: string): void {
    const text = stringIn(source.replace(/^(?:Image|Solid)\(([^]*)\)$/, '$1'));
    const file = text && this.#find(text, 'images');
    this.#define(words, isColor(text) ? { color: text } : file ? { file } : { source });
    if (text === undefined) throw new Unsupported('An image in a story is one file or one colour');
  }

  defineAudio(name: string, path: string): void {
    this.#audio.set(name, path);
  }

  /** What follows `background`. An image that the game lacks keeps its name, for the checker to point at. */
  background(given: string[]): string {
    const { words, picture } = this.#image(given);
    if (picture && 'color' in picture) return `"${picture.color}"`;
    const wish = words[0] === 'bg' && words.length > 1 ? words.slice(1) : words;
    return this.#place('backgrounds', words.join(' '), wish.join(' '), picture);
  }

  spriteFolder(tag: string): string {
    return this.#namesIn('sprites').of(tag);
  }

  /** The pose that these attributes pick. A tag alone picks none, unless it is an image itself. */
  pose(given: string[]): string | undefined {
    if (given.length === 1 && !this.#images.get(given[0]!)?.has('')) return undefined;
    const { words, picture } = this.#image(given);
    if (picture && 'color' in picture) throw new Unsupported('A colour can be a background but not a sprite');
    const pose = words.slice(1).join(' ');
    return this.#place(`sprites/${this.spriteFolder(words[0]!)}`, pose, pose || 'default', picture);
  }

  audio(folder: 'music' | 'sounds', given: { path: string } | { name: string }): string {
    const path = 'path' in given ? given.path : this.#audio.get(given.name.replace(/^audio\./, ''));
    if (path === undefined) throw new Unsupported('The game defines no audio file of that name');
    if (path.startsWith('<')) throw new Unsupported('A story plays whole files, not parts of them');
    const file = this.#find(path, 'audio');
    return this.#place(folder, file ?? path, stemOf(file ?? path), file ? { file } : undefined);
  }

  /** Every file by its project path. Those that the script never names come too, for the writer to use. */
  assets(): Map<string, string> {
    const placed = new Set(this.#assets.values());
    for (const { words, picture } of [...this.#images.values()].flatMap((images) => [...images.values()])) {
      if (!('file' in picture) || placed.has(picture.file)) continue;
      if (words[0] === 'bg') this.background(words);
      else this.pose(words);
    }
    for (const [key, path] of this.#files) {
      const unused = !placed.has(path) && AUDIO_EXTENSIONS.includes(extensionOf(key));
      if (!unused || !/^(?:audio\/(?!voices?\/)|[^/]+$)/.test(key)) continue;
      this.audio(/\b(?:sfx|sounds?)\//.test(key) ? 'sounds' : 'music', { path });
    }
    return this.#assets;
  }

  #define(words: string[], picture: Picture): void {
    const images = this.#images.get(words[0]!) ?? new Map();
    this.#images.set(words[0]!, images.set(words.slice(1).sort().join(' '), { words, picture }));
  }

  #image(words: string[]): { words: string[]; picture?: Picture } {
    const images = this.#images.get(words[0]!);
    const exact = images?.get(words.slice(1).sort().join(' '));
    if (exact) return exact;
    const near = [...(images?.values() ?? [])].filter((image) => words.every((word) => image.words.includes(word)));
    if (near.length > 1 || words.some((word) => word.startsWith('-'))) {
      throw new Unsupported(`Which picture "${words.join(' ')}" means depends on what is showing`);
    }
    return near[0] ?? { words };
  }

  #find(path: string, folder: string): string | undefined {
    const key = fileKey(path).replace(/^\.?\//, '');
    return this.#files.get(key) ?? this.#files.get(`${folder}/${key}`);
  }

  #place(folder: string, key: string, wish: string, from: Picture | undefined): string {
    const name = this.#namesIn(folder).of(key, wish);
    if (from && 'file' in from) this.#assets.set(`assets/${folder}/${name}.${extensionOf(from.file)}`, from.file);
    return name;
  }

  #namesIn(folder: string): Names {
    if (!this.#names.has(folder)) this.#names.set(folder, new Names());
    return this.#names.get(folder)!;
  }
}
