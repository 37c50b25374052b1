import { attempt, Unsupported } from '../unsupported.ts';
import type { Block } from './blocks.ts';
import { imagesOf, targetsOf } from './computed.ts';
import type { Game } from './game.ts';
import { stringIn } from './literals.ts';
import type { Place } from './places.ts';
import { EMPTY_STAGE, merged, UNKNOWN_STAGE, type Stage } from './stage.ts';

const CHANGES_PICTURE = /^(?:scene|show|hide|(?:jump|call)\s+expression)\b/;
const POSED_LINE = /^([\p{ID_Continue}.]+)\s+[-\p{ID_Continue}]/u;

/** Who is on stage across the game, as far as that can be told in one reading of its scripts. */
export class Blocking {
  /** Whether each tag that is ever shown is ever given a position. */
  readonly sprites = new Map<string, { placed: boolean }>();
  readonly #game: Game;
  /** The scenes that may leave the stage changed. */
  readonly #changing: Set<string>;
  /** How many statements lead to each place, and the stage at those that are translated so far. */
  readonly #entrances = new Map<Place, { count: number; stages: Stage[] }>();

  constructor(game: Game) {
    this.#game = game;
    const statements = [...game.places.statements.values()];
    for (const { block } of statements) if (/^show\s/.test(block.text)) this.#show(block);
    this.#changing = game.routes.leadingTo(
      statements.flatMap(({ block, scene }) => (scene && this.#changes(block) ? scene : [])),
    );
    // The last label, while nothing since may have changed the stage: a jump back there finds it as it was.
    let undisturbed: Place | undefined;
    for (const { block } of statements) {
      undisturbed = game.places.marks.get(block) ?? (this.#changes(block) ? undefined : undisturbed);
      const targets = /^(?:jump|call)\s/.test(block.text) ? attempt(() => targetsOf(game, block)) : [];
      for (const { place } of targets instanceof Unsupported ? [] : targets) {
        if (place !== undisturbed) this.#entrance(place).count++;
        if (block.text.startsWith('call') && this.#changing.has(place.scene)) undisturbed = undefined;
      }
    }
  }

  /** Notes a way to a place, and gives the stage that play comes back to. */
  travel(place: Place, stage: Stage): Stage {
    this.#entrance(place).stages.push(stage);
    return this.#changing.has(place.scene) ? UNKNOWN_STAGE : stage;
  }

  /** The stage at a place, which play may also come to from these. Where nothing leads, it is empty. */
  stageAt(place: Place, others: Stage[]): Stage {
    const { count, stages } = this.#entrance(place);
    if (stages.length < count) return UNKNOWN_STAGE;
    return count + others.length === 0 ? EMPTY_STAGE : merged([...stages, ...others]);
  }

  #entrance(place: Place): { count: number; stages: Stage[] } {
    if (!this.#entrances.has(place)) this.#entrances.set(place, { count: 0, stages: [] });
    return this.#entrances.get(place)!;
  }

  #show(block: Block): void {
    const placed = block.opens || /\sat\s+(?!(?:true)?center\b)/.test(block.text);
    for (const { words } of imagesOf(this.#game, block) ?? [{ words: block.text.slice('show'.length) }]) {
      const [tag = ''] = words.trim().split(/\s/);
      this.sprites.set(tag, { placed: placed || this.sprites.get(tag)?.placed === true });
    }
  }

  #changes({ text }: Block): boolean {
    const speaker = this.#game.characters.get(POSED_LINE.exec(text)?.[1] ?? '');
    return speaker ? this.sprites.has(stringIn(speaker.options.get('image')) ?? '') : CHANGES_PICTURE.test(text);
  }
}
