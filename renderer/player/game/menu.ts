import { element } from '../element.ts';
import { say } from './language.ts';
import { button, iconButton, type Notices, openDialog } from './widgets.ts';

export type PageName = 'Save' | 'Load' | 'Backlog' | 'Endings' | 'Settings';
export type Pages = Partial<Record<PageName, () => Node>>;

/** The one dialog that holds every page. */
export class Menu {
  readonly #notices: Notices;
  readonly #pages: () => Pages;
  readonly #closed: () => void;
  #dialog: HTMLDialogElement | undefined;
  #page: PageName = 'Settings';

  constructor(notices: Notices, pages: () => Pages, closed: () => void) {
    this.#notices = notices;
    this.#pages = pages;
    this.#closed = closed;
  }

  open(page: PageName): void {
    this.#page = page;
    if (!this.#dialog?.open) {
      // All that is outside a modal dialog is hidden from screen readers, so the notices move in.
      const dialog = openDialog('menu', '', element('header'), element('section'), this.#notices.root);
      dialog.setAttribute('closedby', 'any');
      dialog.onclose = () => {
        if (this.#dialog !== dialog) return;
        document.body.append(this.#notices.root);
        this.#closed();
      };
      this.#dialog = dialog;
    }
    this.redraw();
    const section = this.#dialog.querySelector('section')!;
    section.scrollTop = page === 'Backlog' ? section.scrollHeight : 0;
    (page === 'Backlog' ? section : this.#dialog.querySelector<HTMLElement>('[aria-current]'))?.focus();
  }

  close(): void {
    this.#dialog?.close();
  }

  /** The focus stays on the control in the same place. */
  redraw(): void {
    const dialog = this.#dialog;
    if (!dialog?.open) return;
    const controls = () => [...dialog.querySelectorAll<HTMLElement>('button, input, select')];
    const focused = controls().indexOf(document.activeElement as HTMLElement);
    const pages = this.#pages();
    const tabs = (Object.keys(pages) as PageName[]).map((name) =>
      Object.assign(
        button(name, () => this.open(name)),
        { ariaCurrent: name === this.#page ? 'page' : null },
      ),
    );
    const close = iconButton('Close', () => dialog.close());
    const section = dialog.querySelector('section')!;
    dialog.ariaLabel = say('Menu');
    dialog.querySelector('header')!.replaceChildren(element('nav', '', ...tabs), close);
    Object.assign(section, { ariaLabel: say(this.#page), tabIndex: 0 }).replaceChildren(pages[this.#page]!());
    controls()[focused]?.focus();
  }
}
