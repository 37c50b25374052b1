import { plainText } from '../../../shared/runtime/spans.ts';
import { element } from '../element.ts';
import type { Addresses } from '../messages.ts';
import { say } from './language.ts';
import { AUTOSAVE, type Progress, type Slot, SLOTS } from './progress.ts';
import type { Session } from './session.ts';
import { pictureOf } from './title-screen.ts';
import { ask, button, type Notices } from './widgets.ts';

const MAX_LINE_LENGTH = 120;

/** Undefined before the first line. */
export function slotOf(session: Session): Slot | undefined {
  const save = session.save();
  const { background, shown, sprites } = session.playthrough.stage;
  const line = plainText(session.page?.spans ?? []).slice(0, MAX_LINE_LENGTH);
  return save && { save, time: Date.now(), line, background, sprites: shown.map((name) => [name, sprites.get(name)!]) };
}

interface Surroundings {
  title: string;
  progress: Progress;
  addresses: Addresses;
  notices: Notices;
  changed(): void;
}

/** The pages "Save" and "Load". */
export class SavesPage {
  readonly #around: Surroundings;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  forSaving(session: Session): Node {
    return this.#page((number, old) => (number === AUTOSAVE ? undefined : () => this.#save(number, session, old)));
  }

  forLoading(load: (slot: Slot) => unknown): Node {
    return this.#page((_, slot) => slot && (() => load(slot)));
  }

  #page(actionOf: (number: number, slot?: Slot) => (() => unknown) | undefined): Node {
    const slots = SLOTS.map((number) => {
      const slot = this.#around.progress.slot(number);
      const onclick = actionOf(number, slot);
      return Object.assign(this.#card(number, slot), { onclick, disabled: !onclick });
    });
    const transfers = [
      button('Export saves', () => this.#export(), 'plain'),
      button('Import saves', () => this.#chooseFile(), 'plain'),
    ];
    return element('div', '', element('div', 'slots', ...slots), element('footer', '', ...transfers));
  }

  #card(number: number, slot: Slot | undefined): HTMLButtonElement {
    const picture = element('span', 'picture');
    const name = element('b', '', number === AUTOSAVE ? say('Autosave') : `${say('Slot')} ${number}`);
    if (!slot) return element('button', 'slot', picture, name, element('small', '', say('Empty')));
    const { background, time, line } = slot;
    const sprites = new Map(slot.sprites);
    picture.append(pictureOf({ background, sprites, shown: [...sprites.keys()] }, this.#around.addresses));
    const when = new Date(time).toLocaleString(document.documentElement.lang, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const words = Object.assign(element('span', '', line), { dir: 'auto' });
    return element('button', 'slot', picture, name, element('small', '', when), words);
  }

  async #save(number: number, session: Session, old: Slot | undefined): Promise<void> {
    const slot = slotOf(session);
    if (!slot || (old && !(await ask('Replace this save?', 'Replace', 'Cancel')))) return;
    const { progress, notices } = this.#around;
    if (progress.fill(number, slot)) notices.tell('Saved.');
    else notices.warnOfStorage();
    this.#around.changed();
  }

  #export(): void {
    const { progress, title } = this.#around;
    const href = URL.createObjectURL(new Blob([JSON.stringify(progress.export())], { type: 'application/json' }));
    Object.assign(element('a'), { href, download: `${title}.saves.json` }).click();
  }

  #chooseFile(): void {
    const input = Object.assign(element('input'), { type: 'file' });
    input.onchange = () => this.#import(input.files![0]!).catch((error) => this.#around.notices.fail(error));
    input.click();
  }

  async #import(file: File): Promise<void> {
    const { progress, notices } = this.#around;
    const exported = await progress.check(file);
    const replaces = SLOTS.some((number) => {
      const [old, fresh] = [progress.slot(number), exported.slots[number]];
      return old && fresh && old.time !== fresh.time;
    });
    if (replaces && !(await ask('Replace your saves with those in this file?', 'Replace', 'Cancel'))) return;
    progress.import(exported);
    notices.tell('Saves imported.');
    this.#around.changed();
  }
}
