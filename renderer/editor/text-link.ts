import { Annotation, type ChangeSet, type Transaction } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { edit } from './open-text.ts';

const theirs = Annotation.define<true>();

/**
 * Carries changes between the open text and a view of it. Redrawing a line would cut short what an input method is
 * composing there, so the changes of others wait until it has finished.
 */
export class TextLink {
  readonly #view: EditorView;
  /** From the view's text to the open text. */
  #held: ChangeSet | undefined;

  constructor(view: EditorView) {
    this.#view = view;
  }

  get isBehind(): boolean {
    return this.#held !== undefined;
  }

  send(transaction: Transaction): void {
    if (transaction.annotation(theirs)) return;
    const [{ changes }, held] = [transaction, this.#held];
    this.#held = held?.map(changes, true);
    edit(held ? changes.map(held) : changes, this.#view);
  }

  receive(changes: ChangeSet): void {
    this.#held = this.#held?.compose(changes) ?? changes;
    this.catchUp();
  }

  catchUp(): void {
    const changes = this.#held;
    if (!changes || this.#view.compositionStarted) return;
    this.reset();
    this.#view.dispatch({ changes, annotations: theirs.of(true) });
  }

  reset(): void {
    this.#held = undefined;
  }
}
