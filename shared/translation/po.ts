// gettext-parser reads and writes an entry. Here entries are only told apart, so that each can be rewritten alone.
import { po } from 'gettext-parser';
import { CONFLICT_MARKER, isConflictMarker } from '../project/conflict-marker.ts';
import { CURLY_QUOTES } from '../story/syntax/lookalikes.ts';

export interface Message {
  msgctxt?: string;
  msgid: string;
  msgstr: string[];
  comments?: { translator?: string; extracted?: string; reference?: string; flag?: string; previous?: string };
}

export interface PoMistake {
  /** From 1. */
  line: number;
  message: string;
}

const MAX_LINE_LENGTH = 100_000;
const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const KEYED = new RegExp(
  String.raw`^\s*(?:#~\s*)?(?:(msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)\s*)?(?:${STRING}\s*)+$`,
);
const PLAIN = /^(\w+) "([^"\\]*)"$/;
const COMMENT = /^\s*#(?!~\s*[^\s|])/;
const MAY_FOLLOW: Record<string, string[]> = {
  nothing: ['msgctxt', 'msgid'],
  msgctxt: ['msgid'],
  msgid: ['msgstr', 'msgid_plural'],
  msgid_plural: ['msgstr[0]'],
};

/** An entry where it stands in its file. It is decoded when it is first read, since most never are. */
export class Entry {
  /** Its first line, that of its first keyword, that of `msgstr`, and the one after its last. All count from 0. */
  readonly from: number;
  keyword = 0;
  answer = 0;
  to = 0;
  readonly #lines: readonly string[];
  #texts?: Message;

  constructor(lines: readonly string[], from: number) {
    this.#lines = lines;
    this.from = from;
  }

  get id(): string {
    return this.#plain('msgctxt', this.keyword) ?? this.#decoded.msgctxt ?? '';
  }

  get original(): string {
    return this.#plain('msgid', this.keyword + 1) ?? this.#decoded.msgid;
  }

  get translation(): string {
    return (this.#plain('msgstr', this.answer) ?? this.#decoded.msgstr[0]!).trim();
  }

  get isObsolete(): boolean {
    return this.#lines[this.keyword]!.trimStart().startsWith('#~');
  }

  get isFuzzy(): boolean {
    return this.#lines.slice(this.from, this.keyword).some((line) => /^\s*#,.*\bfuzzy\b/.test(line));
  }

  /** False only if the translation is plain words. It decodes nothing. */
  get mayHaveMarkup(): boolean {
    return this.#lines.slice(this.answer, this.to).some((line) => /[{[]|\\\\/.test(line));
  }

  /** The original that a fuzzy translation was made from. */
  get previous(): string | undefined {
    const lines = this.#lines.slice(this.from, this.keyword).flatMap((line) => /^\s*#~?\|(.*)/.exec(line)?.[1] ?? []);
    return readEntries([...lines, 'msgstr ""']).entries[0]?.original;
  }

  /** With its comments. */
  get message(): Message {
    return decode(this.#lines.slice(this.from, this.to));
  }

  /** A text that stands on one line with no escapes needs no decoding. */
  #plain(keyword: string, at: number): string | undefined {
    const [, key, text] = PLAIN.exec(this.#lines[at]!) ?? [];
    return key === keyword && (at + 1 === this.to || this.#lines[at + 1]!.startsWith('msg')) ? text : undefined;
  }

  get #decoded(): Message {
    return (this.#texts ??= decode(this.#lines.slice(this.keyword, this.to)));
  }
}

function decode(lines: string[]): Message {
  const { translations, obsolete } = po.parse(lines.join('\n'));
  return Object.values(Object.values(obsolete ?? translations)[0]!)[0]!;
}

/** Takes lines without their ends. A file with a mistake has no entries. */
export function readEntries(lines: readonly string[]): { entries: Entry[]; mistake?: PoMistake } {
  const entries: Entry[] = [];
  const wrong = (at: number, message: string) => ({ entries: [], mistake: { line: at + 1, message } });
  let entry: Entry | undefined;
  let last = 'nothing';
  const missing = (): string => `This entry needs ${MAY_FOLLOW[last]!.join(' or ')} here.`;
  for (const [at, line] of lines.entries()) {
    if (line.length > MAX_LINE_LENGTH) return wrong(at, `This line is longer than ${MAX_LINE_LENGTH} characters.`);
    const keyed = KEYED.exec(line);
    if (!keyed && !line.trim()) continue;
    if (!keyed && !COMMENT.test(line)) return wrong(at, whatIsWrong(line));
    const key = keyed?.[1];
    if (last.startsWith('msgstr') && (!keyed || key === 'msgctxt' || key === 'msgid')) {
      [entry, last] = [undefined, 'nothing'];
    }
    entry ??= new Entry(lines, at);
    if (!keyed) continue;
    entry.to = at + 1;
    if (!key && last !== 'nothing') continue;
    if (!key || !(MAY_FOLLOW[last]?.includes(key) ?? (key.endsWith(']') && last.endsWith(']')))) {
      return wrong(at, last in MAY_FOLLOW ? missing() : 'This entry has a msgstr already. Keep one of them.');
    }
    if (last === 'nothing') entry.keyword = at;
    if (key === 'msgstr' || key === 'msgstr[0]') entries.push(Object.assign(entry, { answer: at }));
    last = key;
  }
  return last === 'nothing' || last.startsWith('msgstr') ? { entries } : wrong(entry!.to - 1, missing());
}

function whatIsWrong(line: string): string {
  if (isConflictMarker(line)) return CONFLICT_MARKER;
  if (/^\w*\s*[“„]|”\s*$/.test(line)) return CURLY_QUOTES;
  return String.raw`Expected msgctxt, msgid or msgstr, then text in "quotes". Write a quote inside the text as \".`;
}

/** One entry, with no line end after it. Lines are not wrapped, so that a change to one is one line of a diff. */
export function writeEntry(message: Message, isObsolete = false): string {
  const table = { [message.msgctxt ?? '']: { [message.msgid]: message } };
  const written = compile(isObsolete ? { translations: {}, obsolete: table } : { translations: table });
  return written.slice(written.indexOf('\n\n')).trim();
}

export function writeHeader(title: string, language: string, original: string): string {
  const headers = {
    'Project-Id-Version': title.replaceAll(/\s+/g, ' '),
    'PO-Revision-Date': 'YEAR-MO-DA HO:MI+ZONE',
    'Last-Translator': '',
    'Language-Team': '',
    Language: language.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
    'X-Source-Language': original.replaceAll('-', '_'),
  };
  return compile({ headers, translations: {} }).trim();
}

function compile(table: Partial<ReturnType<typeof po.parse>>): string {
  const headers = { 'Content-Type': 'text/plain; charset=UTF-8' };
  return po.compile({ charset: 'utf-8', headers, ...table }, { foldLength: 0 }).toString();
}
