import { sectionIds, splitId } from './ids.ts';
import { bareLine, sectionStarts } from './lines.ts';
import { intentOf, isStatement, nest } from './nesting.ts';
import type { Name, ParsedLine, Statement } from './nodes.ts';
import type { Parser } from './parser.ts';
import { expressionsIn, flatten, type FoundExpression } from './walk.ts';

/** One object for as long as the scene's text stays the same, so it can key a WeakMap. */
export interface Scene {
  readonly name: string;
  readonly file: string;
  /** Of its `scene` line in the file, from 0. Add a statement's `line` to it. */
  line: number;
  readonly id: string;
  readonly parameters: readonly string[];
  readonly labels: ReadonlySet<string>;
  readonly body: readonly Statement[];
}

export interface Placed<Node = Statement> {
  section: Section;
  statement: Node;
}

/** The unit of parsing and checking: the lines from one `scene` to the next, or those above a file's first. */
export class Section {
  readonly file: string;
  /** Stored lines. */
  readonly lines: readonly string[];
  /** By line: the id that is written on its statement. */
  readonly writtenIds: readonly (string | undefined)[];
  /** What stands at the margin: the `scene` with its body, and any declarations. */
  readonly statements: readonly Statement[];
  /** The statements at every depth. */
  readonly all: readonly Statement[];
  /** Every expression in them, with those inside others. */
  readonly expressions: readonly FoundExpression[];
  /** The synopsis of the scene below. */
  readonly closingComment: string;
  /** Absent above the first scene, and while a `scene` line has no name. */
  readonly scene: Scene | undefined;
  #line = 0;

  /** The lines that it begins and ends with are not read again if `earlier` has the same. */
  constructor(parser: Parser, file: string, lines: readonly string[], earlier?: Section) {
    const { parsed, written } = readLines(parser, lines, earlier);
    this.file = file;
    this.lines = lines;
    this.statements = nest(lines, parsed, sectionIds(lines, parsed, written));
    // An id on a comment or a blank line names nothing.
    this.writtenIds = written.map((id, at) => (id !== undefined && isStatement(parsed[at]!) ? id : undefined));
    this.all = flatten(this.statements);
    this.expressions = expressionsIn(this.all);
    this.closingComment = closingComment(parsed);
    this.scene = sceneOf(file, this.all);
  }

  /** Of its first line in the file, from 0. */
  get line(): number {
    return this.#line;
  }

  set line(line: number) {
    this.#line = line;
    if (this.scene) this.scene.line = line;
  }
}

function readLines(parser: Parser, lines: readonly string[], earlier?: Section) {
  const parsed = lines.map((): ParsedLine | undefined => undefined) as ParsedLine[];
  const written = lines.map((): string | undefined => undefined);
  if (earlier) {
    const growth = lines.length - earlier.lines.length;
    for (const statement of earlier.all) {
      const text = earlier.lines[statement.line];
      const at = lines[statement.line] === text ? statement.line : statement.line + growth;
      // A broken line may only have been out of place.
      if (lines[at] !== text || statement.kind === 'broken') continue;
      parsed[at] = statement;
      written[at] = earlier.writtenIds[statement.line];
    }
  }
  lines.forEach((line, at) => {
    if (parsed[at]) return;
    const { shown, id } = splitId(bareLine(line));
    parsed[at] = parser.parseShown(shown);
    written[at] = id;
  });
  return { parsed, written };
}

function sceneOf(file: string, all: readonly Statement[]): Scene | undefined {
  const [head] = all;
  const name = head?.line === 0 ? declared(head, 'scene') : undefined;
  if (!head || !name) return undefined;
  const parameters = head.kind === 'scene' ? head.parameters.map(({ text }) => text) : [];
  const labels = new Set<string>();
  for (const statement of all) {
    const label = declared(statement, 'label');
    if (label) labels.add(label.text);
  }
  return { name: name.text, file, line: 0, id: head.id, parameters, labels, body: head.body };
}

/** The last run of comments at the margin, when only blank lines come after it. */
function closingComment(parsed: readonly ParsedLine[]): string {
  const texts: string[] = [];
  for (let at = parsed.length - 1; at >= 0; at--) {
    const line = parsed[at]!;
    if (line.kind === 'comment' && line.from === 0) texts.push(line.text);
    else if (line.kind !== 'blank' || texts.length > 0) break;
  }
  return texts.reverse().join(' ').trim();
}

/** The name that a statement of this kind declares, even while its line is broken. */
export function declared(statement: Statement, kind: 'scene' | 'label' | 'character' | 'var'): Name | undefined {
  return intentOf(statement) === kind && 'name' in statement ? statement.name : undefined;
}

/** Parses a file's stored lines, or any run of them. Of `before`, it keeps each section and line that is unchanged. */
export function parseSections(
  parser: Parser,
  file: string,
  lines: readonly string[],
  before: readonly Section[] = [],
): Section[] {
  const starts = sectionStarts(lines);
  const spare = new Map(before.map((section) => [section.lines[0], section]));
  const kept = starts.map((start, index) => {
    const old = spare.get(lines[start]);
    const length = (starts[index + 1] ?? lines.length) - start;
    if (old?.lines.length !== length || old.lines.some((line, at) => line !== lines[start + at])) return undefined;
    spare.delete(lines[start]);
    return old;
  });
  const edited = spare.values();
  return starts.map((start, index) => {
    const section =
      kept[index] ?? new Section(parser, file, lines.slice(start, starts[index + 1]), edited.next().value);
    section.line = start;
    return section;
  });
}
