import { shownLine } from '../../project/stored-line.ts';
import { Refusal } from '../../refusal.ts';
import { indentOf } from '../lines.ts';
import type { Statement } from '../nodes.ts';
import type { Parser } from '../parser.ts';
import type { Section } from '../section.ts';
import { flatten } from '../walk.ts';
import { lastLineOf, reindent, textOfCapture } from './captures.ts';
import { UNSPOKEN_BLOCK, type Fragment } from './fragment.ts';
import type { Site } from './match.ts';
import { levelOf, TIGHTEST } from './precedence.ts';
import { captureFor, fillLine, meanTheSame } from './replacement.ts';
import type { Rewritten } from './rewrite-spans.ts';

type Replacement = Extract<Fragment, { kind: 'statements' }>;

/** Rewrites sites that are whole statements. One inside another's capture is rewritten too. */
export function rewriteStatements(
  parser: Parser,
  section: Section,
  all: Site[],
  replacement: Replacement,
): Rewritten[] {
  const shown = (line: number): string => shownLine(section.lines[line]!);
  const shownLines = (from: number, to: number): string[] =>
    section.lines.slice(from, to).map((line) => shownLine(line));
  const indentAt = ({ line }: Statement): string => indentOf(section.lines[line]!);
  const stepOf = (opener: Statement | undefined): string | undefined =>
    opener?.body[0] && indentAt(opener.body[0]).slice(indentAt(opener).length);
  const usualStep = stepOf(section.statements[0]) ?? '  ';
  const templates = flatten(replacement.statements);

  /** The outermost sites among some lines, of those from `index` on. */
  function rewrite(index: number, from: number, last: number): Rewritten[] {
    const found: Rewritten[] = [];
    for (; index < all.length && all[index]!.line <= last; index++) {
      const site = all[index]!;
      const [line, lastLine] = [site.line, lastLineOf(site.statements!.at(-1)!)];
      if (line < from || lastLine > last) continue;
      const sites = new Set<Site>();
      const lines = replace(index, sites);
      if (lines.join('\n') !== shownLines(line, lastLine + 1).join('\n')) found.push({ line, lastLine, lines, sites });
      from = lastLine + 1;
    }
    return found;
  }

  function replace(index: number, sites: Set<Site>): string[] {
    const site = all[index]!;
    const matched = flatten(site.statements!);
    const runs = site.captures.flatMap((capture) => ('statements' in capture ? capture.statements : []));
    const captured = new Set(flatten(runs));
    const above = new Map(matched.map((statement, at) => [statement, at ? matched[at - 1]!.line + 1 : statement.line]));
    /** Comments and blank lines go with the statement below them. */
    const leadOf = (statement: Statement): string[] => shownLines(above.get(statement)!, statement.line);
    const commentOf = ({ line, to }: Statement): string => shown(line).slice(to).trimEnd();
    requireBlocksKept(site, replacement);

    const texts = new Map<Statement, string>();
    for (const template of templates) {
      const line = replacement.lines[template.line]!;
      const capture = line.whole && captureFor(line.whole, replacement, site.captures);
      if (line.whole && (!capture || 'statements' in capture)) continue;
      const text = fillLine(line, (hole) => {
        const source = captureFor(hole, replacement, site.captures)!;
        const level = 'span' in source && source.expression ? levelOf(source.expression, shown(source.line)) : TIGHTEST;
        return { text: textOfCapture(source, section), level };
      });
      texts.set(template, text);
    }

    // A line that says what an old one said is that line. The others take the place of the rest, in order.
    const spare = matched.filter((statement) => !captured.has(statement));
    const origins = new Map<Statement, Statement | undefined>();
    for (const [template, text] of texts) {
      const parsed = parser.parseLine(text);
      const at = spare.findIndex((old) => meanTheSame(old, parsed));
      const [same] = at < 0 ? [] : spare.splice(at, 1);
      if (!same) continue;
      origins.set(template, same);
      texts.set(template, shown(same.line).slice(same.from, same.to));
    }
    for (const template of texts.keys()) if (!origins.has(template)) origins.set(template, spare.shift());

    function capturedLines(statements: readonly Statement[], indent: string): string[] {
      if (statements.length === 0) return [];
      const [first, last] = [statements[0]!, lastLineOf(statements.at(-1)!)];
      const inner = rewrite(index + 1, first.line, last);
      for (const each of inner) for (const innerSite of each.sites) sites.add(innerSite);
      const lines = withRewritten(shownLines, inner, above.get(first)!, last + 1);
      return reindent(lines, indentAt(first), indent);
    }

    function linesOf(block: readonly Statement[], indent: string): string[] {
      return block.flatMap((template) => {
        const text = texts.get(template);
        if (text === undefined) {
          const capture = captureFor(replacement.lines[template.line]!.whole!, replacement, site.captures);
          return capturedLines(capture && 'statements' in capture ? capture.statements : [], indent);
        }
        const origin = origins.get(template);
        const body = linesOf(template.body, indent + (stepOf(origin) ?? usualStep));
        if (!origin) return [indent + text, ...body];
        const comment = commentOf(origin);
        // After prose a comment would be read out.
        const own = comment && 'prose' in parser.parseLine(text) ? [comment.trim(), text] : [text + comment];
        const isKept = indent + own[0]! === shown(origin.line).trimEnd();
        const lines = isKept ? [shown(origin.line)] : own.map((line) => indent + line);
        return [...reindent(leadOf(origin), indentAt(origin), indent), ...lines, ...body];
      });
    }

    sites.add(site);
    const indent = indentAt(matched[0]!);
    const orphans = spare.flatMap((gone) => [...leadOf(gone), commentOf(gone)]).filter((line) => line.trim());
    return [...orphans.map((comment) => indent + comment.trim()), ...linesOf(replacement.statements, indent)];
  }

  return rewrite(0, 0, section.lines.length - 1);
}

/** The lines `from` up to `to`, with those that were rewritten in their new form. */
export function withRewritten<Line>(
  slice: (from: number, to: number) => Line[],
  rewritten: readonly { line: number; lastLine: number; lines: Line[] }[],
  from: number,
  to: number,
): Line[] {
  const starts = [from, ...rewritten.map(({ lastLine }) => lastLine + 1)];
  return starts.flatMap((start, at) => slice(start, rewritten[at]?.line ?? to).concat(rewritten[at]?.lines ?? []));
}

/** A block that the pattern never mentions must not vanish with its first line. */
function requireBlocksKept({ captures }: Site, { holes }: Replacement): void {
  for (const capture of captures) {
    const { name } = capture.hole;
    if (!name.startsWith(UNSPOKEN_BLOCK) || !('statements' in capture) || capture.statements.length === 0) continue;
    if (holes.all.some((hole) => hole.name === name)) continue;
    throw new Refusal(
      'The replacement has no place for the lines indented under a match. Write $$$BODY under the pattern, and in the replacement if they should stay.',
    );
  }
}
