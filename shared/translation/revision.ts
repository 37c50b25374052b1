import type { TextEdit } from '../project/text-edit.ts';
import type { Story } from '../story/story.ts';
import type { Catalogue } from './catalogue.ts';
import { languageTag } from './language.ts';
import { pairsOf, statusOf, type Pair } from './pairs.ts';
import { writeEntry, writeHeader, type Entry, type Message } from './po.ts';
import type { Source } from './sources.ts';

const ABOUT: Record<Source['kind'], string | undefined> = {
  line: undefined,
  option: 'An option of a choice',
  question: 'A question that the reader types an answer to',
  name: 'The name of a character',
  title: 'The title of the story',
  ending: 'The title of an ending',
  player: 'A word of the menus and buttons',
};

/** A whole new file, with the translations that are known by id. */
export function newPo(story: Story, language: string, texts: ReadonlyMap<string, string> = new Map()): string {
  const entries = story
    .sources()
    .map((source) => writeEntry(messageOf({ source, entry: undefined }, texts.get(source.id))));
  return `${[headerOf(story, language), ...entries].join('\n\n')}\n`;
}

/** The replacements that write some translations, and touch no other entry. */
export function withTranslations(story: Story, catalogue: Catalogue, texts: ReadonlyMap<string, string>): TextEdit[] {
  return rewritten(story, catalogue, (pair) => {
    const text = texts.get(pair.source.id);
    const isSame = text === undefined || (statusOf(pair) === 'done' && pair.entry!.translation === text.trim());
    return isSame ? undefined : messageOf(pair, text);
  });
}

/** The replacements that add new lines, flag changed ones, and set aside the translations of those that are gone. */
export function upToDate(story: Story, catalogue: Catalogue): TextEdit[] {
  const edits = rewritten(story, catalogue, (pair) => {
    const { source, entry } = pair;
    const isCurrent = entry?.id === source.id && entry.original === source.text && !entry.isObsolete;
    return isCurrent && isDescribed(catalogue, entry, source) ? undefined : messageOf(pair);
  });
  const used = new Set(pairsOf(story, catalogue).map(({ entry }) => entry));
  for (const entry of catalogue.entries) {
    if (used.has(entry) || entry.isObsolete) continue;
    const { message } = entry;
    const isWorthKeeping = entry.translation || message.comments?.translator;
    edits.push(replacing(catalogue, entry, isWorthKeeping ? writeEntry(message, true) : ''));
  }
  return edits;
}

/** A new entry goes after that of the line before it. */
function rewritten(story: Story, catalogue: Catalogue, change: (pair: Pair) => Message | undefined): TextEdit[] {
  const { file, lines, header } = catalogue.sound();
  const edits: TextEdit[] = [];
  const added = new Map<Entry | undefined, string[]>();
  if (!header) added.set(undefined, [headerOf(story, file.slice(file.indexOf('/') + 1, -'.po'.length))]);
  let last = header;
  for (const pair of pairsOf(story, catalogue)) {
    const message = change(pair);
    if (message && pair.entry) edits.push(replacing(catalogue, pair.entry, writeEntry(message)));
    else if (message && !added.get(last)?.push(writeEntry(message))) added.set(last, [writeEntry(message)]);
    last = pair.entry ?? last;
  }
  for (const [after, entries] of added) {
    const [line, column] = after ? [after.to, lines[after.to - 1]!.length] : [1, 0];
    const insert = (after ? ['', ...entries] : [...entries, '']).join('\n\n');
    edits[after ? 'push' : 'unshift']({ file, line, from: column, to: column, insert });
  }
  return edits;
}

function replacing({ file, lines }: Catalogue, { from, to }: Entry, insert: string): TextEdit {
  const start = { file, line: from + 1, from: 0, insert };
  if (!insert && lines[to] === '' && to + 1 < lines.length) return { ...start, toLine: to + 2, to: 0 };
  return { ...start, toLine: to, to: lines[to - 1]!.length };
}

function headerOf(story: Story, language: string): string {
  return writeHeader(story.title ?? '', languageTag(language), story.translations.original);
}

function description({ kind, speaker, section }: Source): string[] {
  const scene = kind === 'name' ? undefined : section?.scene?.name;
  return [ABOUT[kind], speaker && `Speaker: ${speaker}`, scene && `Scene: ${scene}`].flatMap((line) => line || []);
}

function isOurs(comment: string): boolean {
  return /^(?:Speaker|Scene): /.test(comment) || Object.values(ABOUT).includes(comment);
}

function isDescribed({ lines }: Catalogue, { from, keyword }: Entry, source: Source): boolean {
  const comments = lines.slice(from, keyword).flatMap((line) => /^#\.\s*(.*)/.exec(line)?.[1] ?? []);
  return comments.filter(isOurs).join('\n') === description(source).join('\n');
}

/** With no new `text` it keeps the translation, and flags it if the line has changed. Others' comments stay. */
function messageOf(pair: Pair, text?: string): Message {
  const { source, entry } = pair;
  const comments = entry?.message.comments ?? {};
  const isFuzzy = text === undefined && statusOf(pair) === 'review';
  const flags = (comments.flag ?? '').split(/[,\s]+/).filter((flag) => flag && flag !== 'fuzzy');
  const previous = isFuzzy ? previousText(pair) : undefined;
  const notes = comments.extracted?.split('\n').filter((comment) => !isOurs(comment)) ?? [];
  return {
    msgctxt: source.id,
    msgid: source.text,
    msgstr: [text?.trim() ?? entry?.translation ?? ''],
    comments: {
      ...comments,
      extracted: [...description(source), ...notes].join('\n'),
      flag: [...(isFuzzy ? ['fuzzy'] : []), ...flags].join(', '),
      previous: previous && writeEntry({ msgid: previous, msgstr: [''] }).replace(/\nmsgstr ""$/, ''),
    },
  };
}

/** The original that a translation was made from, if that is not the line as it stands. */
export function previousText({ source, entry }: Pair): string | undefined {
  const text = (entry?.isFuzzy && entry.previous) || entry?.original;
  return text === source.text ? undefined : text;
}
