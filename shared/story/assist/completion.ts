import { fileKey } from '../../project/paths.ts';
import { shownLine } from '../../project/stored-line.ts';
import { STAGING } from '../kinds.ts';
import type { Story } from '../story.ts';
import type { Completion, Completions, Cursor } from './answers.ts';
import { Expectation } from './expectation.ts';
import { sectionAt } from './names.ts';

export const MAX_COMPLETIONS = 100;
/** Only so much of a line is read, which bounds the work on an endless one. */
const MAX_LEAD = 2000;

const NAME = /(?<![\p{XID_Continue}\u200c\u200d])[\p{XID_Continue}\u200c\u200d]*$/u;
const DIRECTION = new RegExp(String.raw`^\s*(?:${[...STAGING].join('|')})\s+(?![\s(:])`);
const FILE_NAME = /^(?:[^"]|"[^"]*")*?\s("[^"]*|[^\s"]*)$/;

/** `before` is the line up to the cursor, for an editor that is a keystroke ahead of the story. */
export function completionsAt(story: Story, cursor: Cursor, before?: string): Completions {
  const line = shownLine(story.lines(cursor.file)?.[cursor.line - 1] ?? '');
  const text = before ?? line.slice(0, cursor.column);
  if (text.length > MAX_LEAD) return { from: text.length, to: text.length, items: [], isCapped: false };
  const typed = (DIRECTION.test(text) ? FILE_NAME.exec(text)?.[1] : undefined) ?? NAME.exec(text)![0];
  const from = text.length - typed.length;
  const expected = new Expectation(story, sectionAt(story, cursor)?.scene?.name).after(text.slice(0, from));

  const goesOn = line.startsWith(text) && /^\s*[:(]/.test(line.slice(text.length));
  const items = new Map<string, Completion>();
  for (const item of matching(expected, typed, ({ label }) => label)) {
    if (items.size > MAX_COMPLETIONS) break;
    if (!items.has(item.label)) items.set(item.label, goesOn ? { ...item, suffix: undefined } : item);
  }
  const best = [...items.values()].slice(0, MAX_COMPLETIONS);
  return { from, to: text.length, items: best, isCapped: items.size > MAX_COMPLETIONS };
}

/** Those whose name starts with the text, and then those that hold it, in any letter case. */
export function matching<Item>(items: readonly Item[], text: string, nameOf: (item: Item) => string): readonly Item[] {
  const key = fileKey(text.replace(/^"/, ''));
  if (key === '') return items;
  const [starting, holding]: [Item[], Item[]] = [[], []];
  for (const item of items) {
    const at = fileKey(nameOf(item)).indexOf(key);
    if (at >= 0) (at === 0 ? starting : holding).push(item);
  }
  return starting.concat(holding);
}
