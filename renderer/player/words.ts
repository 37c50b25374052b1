import type { Ask } from '../../shared/runtime/events.ts';
import type { Line } from '../../shared/runtime/playthrough.ts';
import { element } from './element.ts';
import { prose, Typewriter } from './prose.ts';
import type { Shown } from './source.ts';

const MAX_ANSWER_LENGTH = 200;

export type Answer = (answer: number | string) => void;
/** Puts one of the player's own words into the reader's language. */
export type Say = (english: 'Options' | 'OK' | 'The End') => string;

/** All that is read on the stage: lines, title cards, options, questions, endings and faults. */
export class Words {
  readonly root = element('div', 'words');
  readonly typewriter = new Typewriter();
  readonly #say: Say;

  constructor(say: Say) {
    this.#say = say;
  }

  clear(): void {
    this.typewriter.finish();
    this.root.replaceChildren();
  }

  /** `page` is the line on screen. It is typed out from its span `typeFrom`, or else shown at once. */
  show(beat: Shown, page: Line | undefined, answer: Answer, typeFrom?: number): void {
    this.clear();
    if (beat.type === 'choice') {
      const options = beat.options.map(({ spans }, index) =>
        Object.assign(prose('button', 'option', spans), { onclick: () => answer(index) }),
      );
      this.root.append(
        Object.assign(element('div', 'options', ...options), { role: 'group', ariaLabel: this.#say('Options') }),
      );
      if (beat.prompt && page) this.#line(page);
    } else if (beat.type === 'line' && page) {
      this.#line(page, typeFrom);
    } else if (beat.type === 'ask') {
      this.root.append(question(beat, this.#say('OK'), answer));
    } else if (beat.type === 'end') {
      const title = beat.title ? [prose('p', 'text', [{ text: beat.title }])] : [];
      this.root.append(
        element('div', 'card', element('p', beat.title ? 'kicker' : 'text', this.#say('The End')), ...title),
      );
    } else if (beat.type === 'fault') {
      this.root.append(
        element('div', 'box fault', element('p', 'name', `In scene ${beat.scene}`), element('p', 'text', beat.message)),
      );
    }
  }

  #line({ form, speaker, spans }: Line, typeFrom?: number): void {
    const text = prose('p', 'text', spans);
    const box = element('div', form === 'title' ? 'card' : 'box', text);
    if (speaker?.name) {
      const plate = prose('p', 'name', [{ text: speaker.name }]);
      if (speaker.color && CSS.supports('color', speaker.color)) plate.style.setProperty('--speaker', speaker.color);
      box.prepend(plate);
    }
    this.root.append(box);
    box.dir = getComputedStyle(text).direction;
    if (typeFrom !== undefined && form !== 'title') this.typewriter.type(text, typeFrom);
  }
}

/** No form, since a sandboxed frame cannot submit one. */
function question({ spans, value }: Ask, confirm: string, answer: Answer): HTMLElement {
  const label = Object.assign(prose('label', 'text', spans), { htmlFor: 'answer' });
  const input = Object.assign(element('input'), { id: 'answer', value, dir: 'auto', maxLength: MAX_ANSWER_LENGTH });
  const button = element('button', 'option', confirm);
  button.onclick = () => answer(input.value);
  input.onkeydown = (event) => {
    if (event.key === 'Enter' && !event.isComposing) button.click();
  };
  return element('div', 'question', label, input, button);
}
