import type { ChangeSet, Text } from '@codemirror/state';

type Send = (typed: { version: number; changes: ChangeSet }) => void;

/**
 * An editor's copy of one file. Typing shows at once and goes to the project one change at a time. Confirmations and
 * the changes of others must arrive in the order in which they were committed.
 */
export class Draft {
  text: Text;
  #version: number;
  #sent?: ChangeSet;
  #waiting?: ChangeSet;
  readonly #send: Send;

  constructor(text: Text, version: number, send: Send) {
    this.text = text;
    this.#version = version;
    this.#send = send;
  }

  /** True when the project holds all that was typed. */
  get settled(): boolean {
    return !this.#sent;
  }

  type(changes: ChangeSet): void {
    this.text = changes.apply(this.text);
    this.#waiting = this.#waiting?.compose(changes) ?? changes;
    if (!this.#sent) this.#sendWaiting();
  }

  confirm(version: number): void {
    this.#version = version;
    this.#sendWaiting();
  }

  /** Takes in another's change, and returns it as it applies to the text on screen. */
  receive(version: number, changes: ChangeSet): ChangeSet {
    let theirs = changes;
    const rebase = (mine: ChangeSet | undefined): ChangeSet | undefined => {
      const rebased = mine?.map(theirs);
      if (mine) theirs = theirs.map(mine, true);
      return rebased;
    };
    this.#sent = rebase(this.#sent);
    this.#waiting = rebase(this.#waiting);
    this.#version = version;
    this.text = theirs.apply(this.text);
    return theirs;
  }

  #sendWaiting(): void {
    [this.#sent, this.#waiting] = [this.#waiting, undefined];
    if (this.#sent) this.#send({ version: this.#version, changes: this.#sent });
  }
}
