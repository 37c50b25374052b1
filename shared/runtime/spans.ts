import type { Style } from './program.ts';

/** A run of finished text in one style. A line break is "\n"; a pause is a span of its own, without text. */
export interface Span extends Style {
  text: string;
  pause?: true;
}

export function plainText(spans: readonly Span[]): string {
  return spans.reduce((text, span) => text + span.text, '');
}

export function hasText(spans: readonly Span[]): boolean {
  for (const { text } of spans) {
    const first = text.charCodeAt(0);
    // Visible ASCII settles it without trimming.
    if ((first > 32 && first < 127) || text.trim()) return true;
  }
  return false;
}

/** Drops the spaces that conditions and joins leave at one end of a line. */
export function trimSpans(spans: Span[], side: 'start' | 'end'): Span[] {
  const [first, step] = side === 'start' ? [0, 1] : [spans.length - 1, -1];
  for (let at = first, span; (span = spans[at]); at += step) {
    // Not trim(): a line break or an ideographic space is there because the writer put it there.
    let [from, to] = [0, span.text.length];
    if (side === 'start') while (span.text[from] === ' ') from++;
    else while (span.text[to - 1] === ' ') to--;
    if (to - from < span.text.length) span.text = span.text.slice(from, to);
    if (span.text) break;
  }
  return spans;
}

/** Where a space meets a space, as around a condition that shows nothing, only the first stays. */
export function append(spans: Span[], span: Span): void {
  if (span.text[0] === ' ' && spans.findLast(({ text }) => text)?.text.endsWith(' ')) {
    span.text = span.text.replace(/^ +/, '');
    if (!span.text) return;
  }
  spans.push(span);
}

export const CLOSING = /^[\s.,;:!?…%\p{Pe}\p{Pf}،؛؟۔।。、，！？：；]|^["'](?![\p{L}\p{N}])/u;

/** What `+` adds to the line before it: a space and the text, or the text alone if it opens with closing punctuation. */
export function continuing(spans: Span[]): Span[] {
  return CLOSING.test(plainText(spans)) ? spans : [{ text: ' ' }, ...spans];
}
