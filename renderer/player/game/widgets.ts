import { element } from '../element.ts';
import { say, sayText } from './language.ts';
import type { PlayerWord } from '../../../shared/runtime/words.ts';

const NOTICE_MS = 2500;
const NOTICE_MS_A_LETTER = 90;

/** Strokes on a grid of 24. */
const ICONS = {
  Back: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  Backlog: 'M5 7h14M5 12h14M5 17h8',
  Auto: 'M8 5v14l11-7z',
  Skip: 'm5 6 6 6-6 6m8-12 6 6-6 6',
  Save: 'M7 4h10v16l-5-4-5 4z',
  Menu: 'M4 8h8m4 0h4M4 16h4m4 0h8M14 5v6m-4 2v6',
  Close: 'm6 6 12 12M18 6 6 18',
};

export function button(word: PlayerWord, onclick: () => unknown, className = ''): HTMLButtonElement {
  return Object.assign(element('button', className, element('span', '', say(word))), { onclick });
}

export function iconButton(word: keyof typeof ICONS, onclick: () => unknown): HTMLButtonElement {
  const [icon, path] = ['svg', 'path'].map((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag));
  icon!.setAttribute('viewBox', '0 0 24 24');
  icon!.ariaHidden = 'true';
  path!.setAttribute('d', ICONS[word]);
  icon!.append(path!);
  const made = button(word, onclick, 'tool');
  made.prepend(icon!);
  made.ariaLabel = say(word);
  return made;
}

/** Opens a modal dialog that leaves the page when it closes. */
export function openDialog(className: string, name: string, ...children: Node[]): HTMLDialogElement {
  const dialog = Object.assign(element('dialog', className, ...children), { ariaLabel: name });
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Resolves with whether the reader took the first of the answers. */
export function ask(question: PlayerWord, ...answers: PlayerWord[]): Promise<boolean> {
  const buttons = answers.map((word, index) => button(word, () => dialog.close(word), index ? 'plain' : 'plain chief'));
  const dialog = openDialog('query', say(question), element('p', '', say(question)), element('footer', '', ...buttons));
  dialog.role = 'alertdialog';
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === answers[0])));
}

/** A live region, whose notices leave by themselves. */
export class Notices {
  readonly root = Object.assign(element('div', 'notices'), { role: 'status' });

  tell(word: PlayerWord): void {
    this.#show(say(word));
  }

  warnOfStorage(): void {
    this.tell('This browser is not keeping saves, so they will be gone when you leave. Export them to keep them.');
  }

  fail(error: unknown): void {
    this.#show(sayText((error as Error).message));
  }

  #show(text: string): void {
    const notice = Object.assign(element('p', '', text), { dir: 'auto' });
    for (const old of this.root.children) if (old.textContent === text) old.remove();
    this.root.append(notice);
    setTimeout(() => notice.remove(), NOTICE_MS + text.length * NOTICE_MS_A_LETTER);
  }
}
