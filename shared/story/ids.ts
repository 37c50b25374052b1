import { splitLines } from '../project/hunks.ts';
import { WITH_IDS } from './kinds.ts';
import type { ParsedLine } from './nodes.ts';
import type { Parser } from './parser.ts';
import { bareLine, MAX_LINE_LENGTH, opensScene, sectionStarts } from './lines.ts';

const ID_LENGTH = 6;
const ID_COUNT = 36 ** ID_LENGTH;
/** For fewer derived ids than this, searching a long scene's written ones is quicker than making a set of them. */
const WORTH_INDEXING = 8;
const AT_END = /[ \t]\^[0-9A-Za-z]{6}[ \t]*$/y;
const BEFORE_COMMENT =
  /^([ \t]*(?:scene|label|call|ask|var|character)[ \t]+[^\s(:](?:"(?:\\.|[^"\\])*"|[^"/]|\/(?!\/))*?)[ \t]\^([0-9A-Za-z]{6})([ \t]*\/\/.*)$/;

/** Parts a stored line, without its line end, from its id. */
export function splitId(line: string): { shown: string; id?: string } {
  const usual = line.length - 1 - ID_LENGTH;
  const caret = line[usual] === '^' ? usual : line.includes('^') ? line.lastIndexOf('^') : -1;
  if (caret < 1) return { shown: line, id: undefined };
  AT_END.lastIndex = caret - 1;
  const end = caret + 1 + ID_LENGTH;
  if (AT_END.test(line)) return { shown: line.slice(0, caret - 1) + line.slice(end), id: line.slice(caret + 1, end) };
  // Far past the limit on a line, the pattern would overflow the stack.
  const inner = line.length < 2 * MAX_LINE_LENGTH && BEFORE_COMMENT.exec(line);
  return inner ? { shown: inner[1]! + inner[3]!, id: inner[2]! } : { shown: line, id: undefined };
}

function writtenId(stored: string): string | undefined {
  return splitId(bareLine(stored)).id;
}

export function withId(shown: string, id: string): string {
  return `${shown} ^${id}`;
}

export function takesId(line: ParsedLine): boolean {
  return WITH_IDS.has(line.kind);
}

export function randomId(): string {
  return spell(Math.floor(Math.random() * ID_COUNT));
}

/**
 * The id of each line of one section, written or derived, or '' where there is none. A derived id depends on the
 * scene's name and the line's text alone, and a repeated line takes the next id that is free.
 */
export function sectionIds(
  lines: readonly string[],
  parsed: readonly ParsedLine[],
  written = lines.map(writtenId),
): string[] {
  const derived = new Set<string>();
  let indexed: Set<string | undefined> | undefined;
  const isWritten = (id: string): boolean =>
    derived.size < WORTH_INDEXING ? written.includes(id) : (indexed ??= new Set(written)).has(id);
  const [first] = parsed;
  const scene = first && opensScene(lines[0]!) && 'name' in first ? hash(first.name?.text ?? '', 0) : 0;
  const repeats = new Map<number, number>();
  return written.map((id, index) => {
    const line = parsed[index]!;
    if (id !== undefined || !takesId(line)) return id ?? '';
    const seed = hash(bareLine(lines[index]!).slice(line.from, line.to).normalize(), scene);
    let repeat = repeats.get(seed) ?? 0;
    do id = spell((seed + 0x9e3779b1 * repeat++) % ID_COUNT);
    while (derived.has(id) || isWritten(id));
    if (repeat > 1) repeats.set(seed, repeat);
    derived.add(id);
    return id;
  });
}

/** The ids that the model gives to some of a file's stored lines. */
export function derivedIds(parser: Parser, lines: readonly string[], indexes: number[]): (string | undefined)[] {
  const starts = sectionStarts(lines);
  const ids = new Map<number, string>();
  let section = 0;
  return indexes.map((index) => {
    if (!ids.has(index)) {
      while (starts[section]! > index) section--;
      while (starts[section + 1]! <= index) section++;
      const own = lines.slice(starts[section], starts[section + 1]);
      const parsed = own.map((line) => parser.parseLine(line));
      sectionIds(own, parsed).forEach((id, at) => ids.set(starts[section]! + at, id));
    }
    return ids.get(index) || undefined;
  });
}

/** A stored chapter with its missing ids written. Share `taken` between chapters to keep ids apart across them. */
export function stampIds(parser: Parser, text: string, taken = new Set<string>()): string {
  const lines = splitLines(text);
  const written = lines.map(writtenId);
  for (const id of written) if (id) taken.add(id);
  return derivedIds(parser, lines, [...lines.keys()])
    .map((id, index) => {
      if (!id || written[index]) return lines[index]!;
      while (taken.has(id)) id = spell(hash(id, index) % ID_COUNT);
      taken.add(id);
      return lines[index]!.replace(/^[^\r\n]*/, (shown) => withId(shown, id));
    })
    .join('');
}

// Saves and translations hang on derived ids, so this must never change.
function hash(text: string, seed: number): number {
  let value = seed ^ 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return (value ^ (value >>> 15)) >>> 0;
}

function spell(id: number): string {
  return id.toString(36).padStart(ID_LENGTH, '0');
}
