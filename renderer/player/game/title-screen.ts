import type { Game } from '../../../shared/runtime/game.ts';
import { emptyStage, type Stage } from '../../../shared/runtime/stage.ts';
import { element } from '../element.ts';
import type { Addresses } from '../messages.ts';
import { Scenery } from '../scenery.ts';
import { say, sayText } from './language.ts';
import { button } from './widgets.ts';
import type { PlayerWord } from '../../../shared/runtime/words.ts';

/** Drawn anew each time, since a canvas cannot take a picture of a game that was opened from disk. */
export function pictureOf(stage: Stage, addresses: Addresses): HTMLElement {
  const scenery = new Scenery(addresses);
  void scenery.draw(stage);
  return Object.assign(scenery.root, { ariaHidden: 'true' });
}

export class TitleScreen {
  readonly root = element('main', 'title');
  readonly #heading = Object.assign(element('h1'), { dir: 'auto' });
  readonly #actions = element('nav');
  readonly #title: string;

  constructor({ title, cover: { background } }: Game, addresses: Addresses) {
    this.#title = title;
    if (background) this.root.append(pictureOf({ ...emptyStage(), background }, addresses));
    this.root.append(this.#heading, this.#actions);
  }

  /** The first action is the chief one. */
  offer(actions: Partial<Record<PlayerWord, () => unknown>>): void {
    this.#heading.textContent = document.title = sayText(this.#title);
    this.#actions.ariaLabel = say('Menu');
    this.#actions.replaceChildren(
      ...Object.entries(actions).map(([word, act], index) =>
        button(word as PlayerWord, act, index ? 'plain' : 'plain chief'),
      ),
    );
  }

  focus(): void {
    this.#actions.querySelector('button')?.focus();
  }
}
