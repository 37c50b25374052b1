import { attempt } from '../unsupported.ts';
import { assignmentIn } from './assignments.ts';
import { Blocking } from './blocking.ts';
import type { Block } from './blocks.ts';
import { Cast } from './cast.ts';
import { declares } from './collections.ts';
import { callIn, stringIn } from './literals.ts';
import { Media } from './media.ts';
import { Places, type Located } from './places.ts';
import { respell } from './plain-statements.ts';
import { nameResults } from './results.ts';
import { Routes } from './routes.ts';
import { Variables } from './variables.ts';

/** What a game declares anywhere and uses everywhere, gathered before any of it is translated. */
export class Game {
  readonly media: Media;
  readonly places: Places;
  readonly routes: Routes;
  readonly variables: Variables;
  readonly blocking: Blocking;
  readonly characters = new Cast();
  /** The Python of each `define`. */
  readonly constants = new Map<string, string>();
  readonly transforms = new Map<string, Block>();
  /** Whether each audio channel of the game's own loops. */
  readonly channels = new Map<string, boolean>();
  /** What the stage does in its own way, said once for the whole game. */
  readonly looks = new Set<string>();
  /** The transitions and clips that have been reported. */
  readonly reported = new Set<string>();
  /** Without any `call`, every `return` ends the story. */
  hasCalls = false;

  constructor(files: string[], scripts: Block[][]) {
    for (const blocks of scripts) respell(blocks);
    this.media = new Media(files);
    this.places = new Places(scripts);
    this.routes = new Routes(this.places);
    for (const located of this.places.statements.values()) this.#gather(located);
    this.variables = new Variables(this.places, nameResults(this.places, this.routes, scripts), this.characters);
    this.blocking = new Blocking(this);
  }

  #gather(located: Located): void {
    const { block } = located;
    const [, keyword, name = ''] = /^(\$|\w+)\s*([^\s:(]*)/.exec(block.text) ?? [];
    if (keyword === 'transform') this.transforms.set(name, block);
    else if (keyword === 'image') attempt(() => this.media.defineImage(block.text));
    else if (keyword === 'call') this.hasCalls ||= name !== 'screen';
    else if (keyword === 'init') for (const { text } of block.children) this.#channel(text);
    else if (keyword === '$' || keyword === 'define' || keyword === 'default') this.#python(located);
  }

  #python(located: Located): void {
    if (located.scene || declares(located)) this.characters.gather(located.block);
    this.#channel(located.block.text.slice(1));
    const { target, source = '' } = assignmentIn(located.block) ?? {};
    if (!target || !declares(located) || located.block.text.startsWith('default')) return;
    this.constants.set(target, source);
    const path = stringIn(source);
    if (path) this.media.defineAudio(target.replace(/^audio\./, ''), path);
  }

  #channel(source: string): void {
    const call = callIn(source);
    if (!call?.name.endsWith('.register_channel')) return;
    const name = stringIn(call.positional[0] ?? call.named.get('name'));
    if (name) this.channels.set(name, (call.positional[2] ?? call.named.get('loop')) !== 'False');
  }
}
