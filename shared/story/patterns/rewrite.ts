import { clip } from '../../clip.ts';
import { shownLine } from '../../project/stored-line.ts';
import type { TextEdit } from '../../project/text-edit.ts';
import { Refusal } from '../../refusal.ts';
import { indentOf } from '../lines.ts';
import { nest } from '../nesting.ts';
import type { ParsedLine, Statement } from '../nodes.ts';
import type { Parser } from '../parser.ts';
import type { Section } from '../section.ts';
import { flatten } from '../walk.ts';
import type { Fragment } from './fragment.ts';
import type { Site } from './match.ts';
import { rewriteSpans, type Rewritten } from './rewrite-spans.ts';
import { rewriteStatements, withRewritten } from './rewrite-statements.ts';

/** Refuses a result that would not parse. */
export function rewriteSection(parser: Parser, section: Section, sites: Site[], replacement: Fragment): Rewritten[] {
  const rewritten =
    replacement.kind === 'statements'
      ? rewriteStatements(parser, section, sites, replacement)
      : rewriteSpans(parser, section, sites, replacement);
  if (!keepsShape(parser, section, rewritten)) requireParses(parser, section, rewritten);
  return rewritten;
}

/** Lines that give way to others of their own kind and depth nest as before. Options differ in where they may stand. */
function keepsShape(parser: Parser, { all, lines: old }: Section, rewritten: Rewritten[]): boolean {
  let at = 0;
  return rewritten.every(({ line, lastLine, lines }) => {
    if (line !== lastLine || lines.length !== 1 || indentOf(lines[0]!) !== indentOf(old[line]!)) return false;
    while (all[at] && all[at]!.line !== line) at++;
    const { kind } = parser.parseLine(lines[0]!);
    return kind === all[at]?.kind && kind !== 'broken' && kind !== 'option';
  });
}

function requireParses(parser: Parser, section: Section, rewritten: Rewritten[]): void {
  const { file, all } = section;
  const brokenAmong = (statements: readonly Statement[]): Statement[] =>
    statements.filter(({ kind }) => kind === 'broken');
  const known = new Map<string, ParsedLine>();
  for (const statement of all) if (statement.kind !== 'broken') known.set(section.lines[statement.line]!, statement);
  const lines = withRewritten((from, to) => section.lines.slice(from, to), rewritten, 0, section.lines.length);
  const parsed = lines.map((line) => known.get(line) ?? parser.parseLine(line));
  const excused = new Set(brokenAmong(all).map(({ line }) => shownLine(section.lines[line]!).trim()));
  for (const broken of brokenAmong(flatten(nest(lines, parsed, [])))) {
    const text = shownLine(lines[broken.line]!).trim();
    if (broken.kind !== 'broken' || excused.has(text)) continue;
    const place = `${file}, near line ${section.line + broken.line + 1}`;
    throw new Refusal(`The result would not parse in ${place}: “${clip(text, 80)}”. ${broken.message}`);
  }
}

/** `isLast` tells that the section ends its file. */
export function editOf({ file, line: top, lines: old }: Section, rewritten: Rewritten, isLast: boolean): TextEdit {
  const [line, toLine] = [top + rewritten.line + 1, top + rewritten.lastLine + 1];
  // Lines that go altogether take their line break along.
  const hasBreak = !isLast || rewritten.lastLine < old.length - 1;
  if (rewritten.lines.length === 0 && hasBreak) return { file, line, from: 0, toLine: toLine + 1, to: 0, insert: '' };
  const to = shownLine(old[rewritten.lastLine]!).length;
  return { file, line, from: 0, toLine, to, insert: rewritten.lines.join('\n') };
}
