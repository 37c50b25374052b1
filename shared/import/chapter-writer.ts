import type { Parser } from '../story/parser.ts';
import { literal, type Expression } from './expressions.ts';
import type { Report } from './imported.ts';
import { todoComment } from './todo.ts';
import { attempt, Unsupported } from './unsupported.ts';

// A story's lines have a limit on their length, and a source's have none.
const PIECES_OF_COMMENT = /.{1,5000}/gsu;
const LONG_REASON = /^(.{1000}).+/u;

/** A statement of the source. */
export interface Origin {
  file: string;
  line: number;
  /** As it was typed, indentation included. */
  source: string;
}

/** Writes one script as one chapter, and reports all that does not come over as it was. */
export class ChapterWriter<Statement extends Origin = Origin> {
  /** The scene being written. */
  scene: string | undefined;
  depth = 0;
  /** Whether play can get past the last statement written. */
  runsOn = false;
  readonly #parser: Parser;
  readonly #report: Report;
  readonly #head: string[] = [];
  readonly #body: string[] = [];
  #last: { index: number; depth: number } | undefined;
  #current: { origin: Statement; reasons: Set<string>; reported: boolean } | undefined;

  constructor(parser: Parser, report: Report) {
    this.#parser = parser;
    this.#report = report;
  }

  /** Translates one statement. If that is unsupported, it and the lines under it become a TODO. */
  statement(origin: Statement, translate: () => void): void {
    const outer = this.#current;
    this.#current = { origin, reasons: new Set(), reported: false };
    const failure = attempt(translate);
    if (failure instanceof Unsupported) this.#current.reasons = new Set([failure.message]);
    this.#todo(this.#lines, this.depth, failure instanceof Unsupported);
    if (!this.#current.reported) this.#report.statements++;
    this.#current = outer;
  }

  /** Notes that the statement comes over, but not quite as it was. The TODO goes above the next line written. */
  readonly differs = (reason: string): void => {
    this.#current!.reasons.add(reason);
  };

  write(line: string): void {
    this.#check(line);
    this.#todo(this.#body, this.depth, false);
    this.#last = { index: this.#body.push(indented(line, this.depth)) - 1, depth: this.depth };
    this.runsOn = !/^(?:jump |return$|end(?: |$))/.test(line);
  }

  /** Characters and variables go above the first scene. */
  declare(line: string): void {
    this.#check(line);
    this.#todo(this.#head, 0, false);
    this.#head.push(line);
  }

  /** The statement just before this one in the same block. */
  get previous(): string {
    return this.#last?.depth === this.depth ? this.#body[this.#last.index]!.trimStart() : '';
  }

  get blockIsEmpty(): boolean {
    return this.#last!.depth < this.depth;
  }

  extendPrevious(words: string): void {
    this.#body[this.#last!.index] += words;
  }

  /** An empty string is a blank line. */
  comments(comments: string[]): void {
    for (const comment of comments) this.#lines.push(comment && commented(comment, this.depth));
  }

  /** Writes lines one level in, and tells whether play can get past them. */
  nested(write: () => void): boolean {
    this.depth++;
    write();
    this.depth--;
    return this.runsOn;
  }

  /** As `nested`, for a branch. That must hold a statement, so an empty one gets one that does nothing. */
  filled(write: () => void): boolean {
    return this.nested(() => {
      write();
      if (this.blockIsEmpty) this.write('wait 0');
    });
  }

  /** The lines under a condition that cannot come over still do, behind `standIn`. */
  condition(read: () => Expression, standIn: boolean): Expression {
    const condition = attempt(read);
    if (!(condition instanceof Unsupported)) return condition;
    this.differs(`The condition is taken as ${standIn}: ${condition.message}`);
    return literal(standIn);
  }

  /** Undefined when there is nothing but comments that the author wrote. */
  text(title: string): string | undefined {
    const lines = [...this.#head, '', ...this.#body];
    if (lines.every((line) => /^\s*(?:\/\/(?! TODO)|$)/.test(line))) return undefined;
    return `${[`chapter ${title}`, '', ...lines]
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trimEnd()}\n`;
  }

  /** What is kept as a comment when none of a statement comes over. */
  protected wholeSource({ source }: Statement): string {
    return source;
  }

  get #lines(): string[] {
    return this.scene === undefined ? this.#head : this.#body;
  }

  #check(line: string): void {
    const parsed = this.#parser.parseLine(line);
    if (parsed.kind === 'broken') throw new Unsupported(`The story language cannot say this: ${parsed.message}`);
  }

  #todo(lines: string[], depth: number, whole: boolean): void {
    if (!this.#current?.reasons.size) return;
    const { origin, reasons } = this.#current;
    const reason = [...reasons].join('; ').replace(/\s+/g, ' ').replace(LONG_REASON, '$1…');
    const margin = /^[ \t]*/.exec(origin.source)![0];
    const item = { file: origin.file, line: origin.line, reason };
    this.#report.skipped.push(item);
    lines.push(indented(todoComment(item), depth));
    for (const line of (whole ? this.wholeSource(origin) : origin.source).split(/\r\n?|\n/)) {
      lines.push(commented(line.startsWith(margin) ? line.slice(margin.length) : line, depth));
    }
    reasons.clear();
    this.#current.reported = true;
  }
}

function indented(line: string, depth: number): string {
  return '  '.repeat(depth) + line;
}

function commented(text: string, depth: number): string {
  return (text.match(PIECES_OF_COMMENT) ?? ['']).map((piece) => indented(`// ${piece}`.trimEnd(), depth)).join('\n');
}
