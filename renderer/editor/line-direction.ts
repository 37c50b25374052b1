import type { ParsedLine, Span } from '../../shared/story/nodes.ts';
import type { Token } from '../../shared/story/parser.ts';
import { proseText } from '../../shared/story/prose-text.ts';

export type Dir = 'ltr' | 'rtl';
export type Isolate = Span & { dir: Dir };

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const BRACKETED = /\[[^\]]*\]|\{[^}]*\}/g;

function directionOf(text: string): Dir | undefined {
  const letter = /\p{L}/u.exec(text)?.[0];
  return letter === undefined ? undefined : RIGHT_TO_LEFT.test(letter) ? 'rtl' : 'ltr';
}

/**
 * The way a line runs, and the parts of it that run their own way, outer ones first. Prose runs as its words do. Any
 * other line starts from the story's side, so that a block and its prose are indented from the same margin.
 */
export function lineDirection(
  text: string,
  line: ParsedLine,
  tokens: Token[],
  story: Dir,
): { dir: Dir; isolates: Isolate[] } {
  if (story === 'ltr' && !RIGHT_TO_LEFT.test(text)) return { dir: 'ltr', isolates: [] };
  const slice = ({ from, to }: Span) => text.slice(from, to);
  const words = proseText(line);
  const isProse = 'prose' in line || line.kind === 'comment' || (line.kind === 'broken' && !line.intent);
  const dir = (isProse && (directionOf(words.map(slice).join('')) ?? directionOf(text))) || story;

  const statement = line.to > line.from ? [{ from: line.from, to: text.length }] : [];
  const code = isProse ? bracketed(text, words) : statement;
  const isolates: Isolate[] = code.map((span) => ({ ...span, dir: 'ltr' }));
  for (const { from, to } of tokens) {
    const own = directionOf(slice({ from, to }));
    const around = code.some((span) => span.from <= from && to <= span.to) ? 'ltr' : dir;
    if (own && own !== around) isolates.push({ from: to - slice({ from, to }).trimStart().length, to, dir: own });
  }
  return { dir, isolates };
}

/** The tags, guards and interpolations between a line's words. */
function bracketed(text: string, words: Span[]): Span[] {
  if (words.length === 0) return [];
  return [0, ...words.map(({ to }) => to)].flatMap((start, gap) =>
    [...text.slice(start, words[gap]?.from).matchAll(BRACKETED)].map(({ 0: match, index }) => ({
      from: start + index,
      to: start + index + match.length,
    })),
  );
}
