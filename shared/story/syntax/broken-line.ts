import { CONFLICT_MARKER, isConflictMarker } from '../../project/conflict-marker.ts';
import { KEYWORDS, KINDS } from '../kinds.ts';
import { nearest, suggestion } from '../near-name.ts';
import type { Name, ParsedLine, Span } from '../nodes.ts';
import { CURLY_QUOTES } from './lookalikes.ts';

const WORD = /[\p{ID_Continue}\u200c\u200d]+/gu;
const OPENING = /^\s*([\p{ID_Continue}\u200c\u200d]+|\S)(\s*(?:\([^()]*\)\s*)?:)?/u;
const DECLARED = /^\s*\S+(?:\s+persistent(?=\s+[^\s=]))?\s+([\p{ID_Continue}\u200c\u200d]+)/du;
const DECLARERS = ['scene', 'label', 'character', 'var'];
const TAGS = ['b', 'i', 'u', 'color', 'ruby', 'if', 'sequence', 'cycle', 'shuffle'];
const MARKS = ['br', 'pause', 'join', 'else'];
const SIGNS = new Map([
  ['>', 'narration'],
  ['+', 'continuation'],
  ['*', 'option'],
]);

/** What can be saved from a line that makes no sense, with a message of its own unless one is given. */
export function brokenLine(line: string, message?: string, span?: Span): Extract<ParsedLine, { kind: 'broken' }> {
  const [, opening = '', colon] = OPENING.exec(line) ?? [];
  const intent = SIGNS.get(opening) ?? (colon ? 'dialogue' : KEYWORDS.has(opening) ? opening : undefined);
  // A slip in the keyword of a declaration would otherwise fault every line that uses the name.
  const meant = intent ?? nearest(opening, DECLARERS);
  return {
    kind: 'broken',
    message: message ?? explain(line, opening, intent),
    intent: meant,
    name: meant && DECLARERS.includes(meant) ? declaredName(line) : undefined,
    words: line.normalize().match(WORD) ?? [],
    from: span?.from ?? line.length - line.trimStart().length,
    to: span?.to ?? line.length,
  };
}

function declaredName(line: string): Name | undefined {
  const match = DECLARED.exec(line);
  if (!match) return undefined;
  const [from, to] = match.indices![1]!;
  return { kind: 'name', text: match[1]!.normalize(), from, to };
}

function explain(line: string, opening: string, intent: string | undefined): string {
  if (isConflictMarker(line)) return CONFLICT_MARKER;
  if (!intent) {
    const near = suggestion(opening, KEYWORDS);
    return `No line starts with "${opening}".${near} Write "NAME: text" for dialogue or "> text" for narration.`;
  }
  const bare = line.replace(/\\./gsu, '_');
  const form = KINDS.get(intent)?.takes;
  if (!form || (intent === 'title' && bare.trim() !== intent)) return explainProse(bare, intent);
  if (/[“”]/.test(bare)) return CURLY_QUOTES;
  if (bare.split('"').length % 2 === 0) return 'A quote is not closed. Add the closing ".';
  if (intent.endsWith('if') && /[^=!<>]=[^=]/.test(bare)) return 'To compare two values, write == and not =.';
  return `"${intent}" takes ${form}.`;
}

function explainProse(line: string, intent: string): string {
  if (line.endsWith('\\')) return 'A backslash at the end of a line escapes nothing. Write \\\\ to show one.';
  if (line.lastIndexOf('{') > line.lastIndexOf('}'))
    return 'A { is not closed. Add }, or write \\{ to show the brace itself.';
  const markup = explainMarkup(line.replace(/\{[^{}]*\}/g, ''));
  if (markup) return markup;
  if (/^\s*\*\s*(?:\{[^}]*\})?$/.test(line)) return 'An option needs its text, as in: * Tell the truth';
  if (intent === 'option' && line.includes('{')) {
    return 'Braces hold a value, as in {name}, or open an option with {if CONDITION}, {once} or {else}.';
  }
  if (line.includes('{')) return 'Braces hold a value, as in {name} or {coins + 1}. Write \\{ to show a brace.';
  if (line.includes('[')) return 'Write markup as in [color=#c94f7c]…[/color] or [if trust > 1]…[else]…[/if].';
  return 'Dialogue starts with a name of one word, as in "mira: Hello" or "mira (worried): Hello".';
}

function explainMarkup(line: string): string | undefined {
  const open: string[] = [];
  for (const [whole, slash, tag = '', end] of line.matchAll(/\[(\/?)(\w*)[^[\]]*(\]?)/g)) {
    if (!end) return 'A [ is not closed. Add ], or write \\[ to show the bracket itself.';
    if (!slash && MARKS.includes(tag)) continue;
    if (!TAGS.includes(tag)) {
      return `${whole} is not markup.${suggestion(tag, [...TAGS, ...MARKS])} Write \\[ to show a bracket.`;
    }
    if (!slash) open.push(tag);
    else if (!open.includes(tag)) return `[/${tag}] closes nothing. Open it first with [${tag}].`;
    else if (open.at(-1) === tag) open.pop();
    else break;
  }
  const last = open.at(-1);
  return last && `[${last}] is not closed. Add [/${last}] where it should end.`;
}
