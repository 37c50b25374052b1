import { AUDIO_EXTENSIONS, fileKey, PICTURE_EXTENSIONS, stemOf } from '../../project/paths.ts';
import { Names } from '../names.ts';
import { stringIn } from './literals.ts';
import { isColor } from './prose.ts';
import { Unsupported } from '../unsupported.ts';

type Picture = { file: string } | { color: string } | { source: string };

const extensionOf = (file: string): string => file.slice(file.lastIndexOf('.') + 1).toLowerCase();
const keyOf = (attributes: string[]): string => attributes.toSorted().join(' ');

/** A game's images and audio, found as Ren'Py finds them. Only listed files are ever named, so no path leads out. */
export class Media {
  readonly #files = new Map<string, string>();
  /** By tag, then by attributes in order of the alphabet, since their order means nothing. */
  readonly #images = new Map<string, Map<string, { words: string[]; picture: Picture }>>();
  readonly #audio = new Map<string, string>();
  readonly #names = new Map<string, Names>();
  readonly #assets = new Map<string, string>();
  #voices = 0;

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

  /** Reads an `image` statement. */
  defineImage(statement: string): void {
    const [, name, source] = /^image\s([^=]+)=\s*([^]+)$/.exec(statement) ?? [];
    if (!name || !source) throw new Unsupported('A story has no animated images');
    const words = name.trim().split(/\s+/);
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
    const [tag = '', ...rest] = given;
    const attributes = this.attributes(tag, rest, [], true);
    if (!attributes) throw new Unsupported(`Several pictures fit "${given.join(' ')}"`);
    const { words, picture } = this.#image(tag, attributes);
    if (picture && 'color' in picture) return `"${picture.color}"`;
    const wish = words[0] === 'bg' && words.length > 1 ? words.slice(1) : words;
    return this.#place('backgrounds', words.join(' '), wish.join(' '), picture);
  }

  spriteFolder(tag: string): string {
    return this.#namesIn('sprites').of(tag);
  }

  /** Whether the game has a picture under this tag. */
  has(tag: string): boolean {
    return this.#images.has(tag);
  }

  /**
   * The attributes that a sprite has once it is given these. Those it had before stay where a picture has them all.
   * Undefined where that depends on what was showing, and that is not known.
   */
  attributes(tag: string, given: string[], before: string[] | undefined, exactFirst: boolean): string[] | undefined {
    const wanted = given.filter((word) => !word.startsWith('-'));
    const kept = before?.filter((word) => !given.includes(`-${word}`));
    const images = this.#images.get(tag);
    if (!images) return wanted.length > 0 ? wanted : kept;
    if (exactFirst && images.has(keyOf(given))) return images.get(keyOf(given))!.words.slice(1);
    const fitting = [...images.values()]
      .map(({ words }) => words.slice(1))
      .filter((has) => wanted.every((word) => has.includes(word)) && !has.some((word) => given.includes(`-${word}`)));
    if (fitting.length <= 1) return fitting[0] ?? wanted;
    const possible = fitting.filter((has) => kept && has.every((word) => wanted.includes(word) || kept.includes(word)));
    return possible.sort((a, b) => b.length - a.length)[0];
  }

  pose(tag: string, attributes: string[]): string {
    const { words, picture } = this.#image(tag, attributes);
    if (picture && 'color' in picture) throw new Unsupported('A colour can be a background but not a sprite');
    const pose = words.slice(1).join(' ');
    return this.#place(`sprites/${this.spriteFolder(tag)}`, pose, pose || 'default', picture);
  }

  /** The path that a name in the audio namespace stands for. */
  audioPath(name: string): string | undefined {
    return this.#audio.get(name.replace(/^audio\./, ''));
  }

  audio(folder: 'music' | 'sounds', path: string): string {
    const file = this.#find(path, 'audio');
    return this.#place(folder, file ?? path, stemOf(file ?? path), file ? { file } : undefined);
  }

  /** Makes a file the recording of a line, and gives the id that the line must have. Undefined if there is no such file. */
  voice(path: string): string | undefined {
    const file = this.#find(path, 'audio');
    if (!file) return undefined;
    const id = `v${(++this.#voices).toString(36).padStart(5, '0')}`;
    this.#assets.set(`assets/voice/en/${id}.${extensionOf(file)}`, file);
    return id;
  }

  /** Every file by its project path. Those that the script never names come too, for the writer to use. */
  assets(): Map<string, string> {
    const placed = new Set(this.#assets.values());
    for (const { words, picture } of [...this.#images.values()].flatMap((images) => [...images.values()])) {
      if (!('file' in picture) || placed.has(picture.file)) continue;
      if (words[0] === 'bg') this.background(words);
      else this.pose(words[0]!, words.slice(1));
    }
    for (const [key, path] of this.#files) {
      const unused = !placed.has(path) && AUDIO_EXTENSIONS.includes(extensionOf(key));
      if (!unused || !/^(?:audio\/(?!voices?\/)|[^/]+$)/.test(key)) continue;
      this.audio(/\b(?:sfx|sounds?)\//.test(key) ? 'sounds' : 'music', path);
    }
    return this.#assets;
  }

  #define(words: string[], picture: Picture): void {
    const images = this.#images.get(words[0]!) ?? new Map();
    this.#images.set(words[0]!, images.set(keyOf(words.slice(1)), { words, picture }));
  }

  #image(tag: string, attributes: string[]): { words: string[]; picture?: Picture } {
    return this.#images.get(tag)?.get(keyOf(attributes)) ?? { words: [tag, ...attributes] };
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
