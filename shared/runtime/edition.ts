import type { Game, LoadPart, Wording } from './game.ts';
import type { Scenes } from './interpreter.ts';
import type { CompiledScene } from './program.ts';
import { entrancesOf } from './saves/places.ts';

/** As much of a published game as has been loaded, with its wording in one language. */
export class Edition {
  readonly game: Game;
  readonly load: LoadPart;
  /** The id of each scene and label that has been met, by `placeName`. */
  readonly placeIds = new Map<string, string>();
  language: string;
  wording: Wording = { lines: {}, words: {}, voices: {} };
  readonly #chapterOf: Map<string, number>;
  readonly #scenes = new Map<string, CompiledScene>();
  readonly #worded = new Set<number | 'common'>(['common']);
  #queue: Promise<unknown> = Promise.resolve();

  constructor(game: Game, load: LoadPart) {
    this.game = game;
    this.load = load;
    this.language = game.languages[0]!;
    this.#chapterOf = new Map(game.chapters.flatMap((names, chapter) => names.map((name) => [name, chapter])));
  }

  readonly scenes: Scenes = (name) => (this.#chapterOf.has(name) ? this.#scenes.get(name) : null);

  /** Loads the chapter of a scene. */
  open(name: string): Promise<void> {
    return this.#inTurn(async () => {
      if (this.scenes(name) !== undefined) return;
      const chapter = this.#chapterOf.get(name)!;
      const [scenes, wording] = await Promise.all([
        this.load(`chapter-${chapter}`),
        this.load(`wording-${this.language}-${chapter}`),
      ]);
      for (const scene of scenes) {
        this.#scenes.set(scene.name, scene);
        for (const [place, id] of entrancesOf(scene)) this.placeIds.set(place, id);
      }
      if (!this.#scenes.has(name)) throw new Error(`Chapter ${chapter + 1} is of another edition. Reload the page.`);
      this.#worded.add(chapter);
      this.wording = merged([this.wording, wording]);
    });
  }

  /** A language that the game lacks stands for the story's own. */
  speak(wish: string): Promise<void> {
    const { languages } = this.game;
    const language = languages.includes(wish) ? wish : languages[0]!;
    return this.#inTurn(async () => {
      this.wording = merged(
        await Promise.all([...this.#worded].map((part) => this.load(`wording-${language}-${part}`))),
      );
      this.language = language;
    });
  }

  /** A chapter that arrived during a change of language would be left in the old one. */
  #inTurn(task: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(task, task));
  }
}

function merged(wordings: Wording[]): Wording {
  const all = <Key extends keyof Wording>(key: Key) => Object.assign({}, ...wordings.map((wording) => wording[key]));
  return { lines: all('lines'), words: all('words'), voices: all('voices') };
}
