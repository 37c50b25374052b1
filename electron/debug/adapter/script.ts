import { Refusal } from '../../../shared/refusal.ts';
import type { Scenes } from '../../../shared/runtime/interpreter.ts';
import type { CompiledScene, Header } from '../../../shared/runtime/program.ts';
import type { Location } from '../../../shared/story/answers.ts';
import type { StoryClient } from '../../language/story-client.ts';

export type StoryReader = Pick<StoryClient, 'header' | 'compiledScene' | 'expression' | 'placeBreakpoints'>;

/** The compiled story. A scene is fetched when play first needs it and then kept, so the past replays as it was. */
export class Script {
  readonly header: Header;
  readonly #story: StoryReader;
  readonly #loaded = new Map<string, { scene: CompiledScene | null; location?: Location }>();

  private constructor(story: StoryReader, header: Header) {
    this.#story = story;
    this.header = header;
  }

  static async open(story: StoryReader): Promise<Script> {
    const script = new Script(story, (await story.header()).header);
    const { start } = script.header;
    await script.load(start);
    if (script.scenes(start)) return script;
    throw new Refusal(`The story starts at "${start}", but no scene has that name. Write it, or change "start".`);
  }

  readonly scenes: Scenes = (name) => this.#loaded.get(name)?.scene;

  async load(name: string): Promise<void> {
    this.#loaded.set(name, await this.#story.compiledScene(name));
  }

  locate(scene: string, line: number): Location {
    const location = this.#loaded.get(scene)!.location!;
    return { file: location.file, line: location.line + line };
  }
}
