import type { Hunk } from '../../project/hunks.ts';
import { readLine, writeLine } from '../../project/stored-line.ts';
import { indentOf } from '../lines.ts';
import type { Statement } from '../nodes.ts';
import type { Parser } from '../parser.ts';
import type { Section } from '../section.ts';
import type { Story } from '../story.ts';
import { respaced } from './spacing.ts';

const INDENT = '  ';

/** One hunk for each untidy line. A scene with a broken line is left alone, since its blocks are in doubt. */
export function formatting(story: Story, file: string): Hunk[] {
  return story
    .sections(file)
    .filter(({ all }) => all.every(({ kind }) => kind !== 'broken'))
    .flatMap((section) =>
      tidyLines(story.parser, section).flatMap((tidy, at) => {
        const stored = section.lines[at]!;
        return tidy === stored ? [] : { line: section.line + at, removed: [stored], added: [tidy] };
      }),
    );
}

function tidyLines(parser: Parser, { lines, statements, all, scene }: Section): string[] {
  const depths = new Map<Statement, number>(statements.map((statement) => [statement, 0]));
  for (const statement of all) for (const inner of statement.body) depths.set(inner, depths.get(statement)! + 1);
  const inOrder = all.toSorted((a, b) => a.line - b.line);
  const indentAt = (statement: Statement): string => INDENT.repeat(depths.get(statement)!);
  const indents = new Map<string, string>();
  let next = 0;

  return lines.map((stored, at) => {
    const parts = readLine(stored);
    const [indent, statement] = [indentOf(parts.shown), inOrder[next]];
    const rewritten = (shown: string, id = parts.id): string =>
      shown === parts.shown ? stored : writeLine({ ...parts, shown, id });
    if (statement?.line === at) {
      next++;
      indents.set(indent, indentAt(statement));
      const text = respaced(parser, statement, parts.shown);
      const rest = parts.shown
        .slice(statement.to)
        .replace(/^[ \t]*(?=\/\/)/, ' ')
        .replace(/^[ \t]+$/, '');
      // A derived id hangs on the text, so it is written down before that changes.
      const isSame = text === parts.shown.slice(statement.from, statement.to);
      return rewritten(indentAt(statement) + text + rest, isSame ? parts.id : statement.id);
    }
    if (parts.shown.trim() === '') return parts.id ? stored : rewritten('');
    // A comment at the margin may be a synopsis, so none moves to it or from it.
    if (indent === '' || !scene) return stored;
    const below = statement && indentAt(statement);
    const linesUp = statement && indentOf(lines[statement.line]!) === indent;
    return rewritten(((linesUp ? below : (indents.get(indent) ?? below)) || INDENT) + parts.shown.slice(indent.length));
  });
}
