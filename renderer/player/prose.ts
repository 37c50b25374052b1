import type { Span } from '../../shared/runtime/spans.ts';
import { element, prefersStillness } from './element.ts';
import { USUAL_PREFERENCES } from './preferences.ts';

const PAUSE_MS = 500;

/** Builds one child for each span. The text's own first letters decide its direction. */
export function prose<Tag extends 'p' | 'button' | 'label'>(
  tag: Tag,
  className: string,
  spans: readonly Span[],
): HTMLElementTagNameMap[Tag] {
  const block = element(tag, className);
  block.dir = 'auto';
  for (const span of spans) {
    const classes = (['b', 'i', 'u', 'pause'] as const).filter((style) => span[style]).join(' ');
    const run = element(span.ruby === undefined ? 'span' : 'ruby', classes, span.text);
    if (span.ruby !== undefined) run.append(element('rt', '', span.ruby));
    if (span.color) run.style.color = span.color;
    block.append(run);
  }
  return block;
}

/**
 * Reveals prose letter by letter. The whole text is laid out from the start and its unread part is painted clear, so
 * words never jump between rows, joined scripts keep their shapes, and a screen reader gets the line at once.
 */
export class Typewriter {
  speed = USUAL_PREFERENCES.speed;
  onfinish: (() => void) | undefined;
  #timer: number | undefined;
  #block: HTMLElement | undefined;

  get typing(): boolean {
    return this.#block !== undefined;
  }

  /** Types from the child `first` of a block that `prose` built. */
  type(block: HTMLElement, first: number): void {
    this.finish();
    if (!this.speed || prefersStillness() || !CSS.highlights) return;
    const unread = new Range();
    unread.selectNodeContents(block);
    CSS.highlights.set('unread', new Highlight(unread));
    block.classList.add('typing');
    this.#block = block;

    const delays = reveal([...block.children].slice(first), unread, this.speed);
    const tick = () => {
      const { done, value } = delays.next();
      if (done) this.finish();
      else this.#timer = window.setTimeout(tick, value);
    };
    tick();
  }

  finish(): void {
    clearTimeout(this.#timer);
    CSS.highlights?.delete('unread');
    this.#block?.classList.remove('typing');
    this.#block = undefined;
    this.onfinish?.();
  }
}

/** Moves the start of `unread` on by a letter at a time, and yields how long to wait after each. */
function* reveal(runs: Element[], unread: Range, speed: number): Generator<number, void> {
  const letters = new Intl.Segmenter();
  for (const run of runs) {
    const text = run.firstChild as Text;
    unread.setStartBefore(run);
    if (run.classList.contains('pause')) yield PAUSE_MS;
    for (const { index } of letters.segment(text.data)) {
      unread.setStart(text, index);
      yield 1000 / speed;
    }
  }
}
