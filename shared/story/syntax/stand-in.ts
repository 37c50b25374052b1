// Asking the grammar is what costs, and few lines differ in more than their names, numbers and plain words.
import type { Syntax } from './tree.ts';

const INDENT = /^[ \t]+/;
/** What follows the slashes of a comment is no more to the grammar than prose is. */
const OPENS_PROSE = /[>+*](?!=)|\/\/|[\w\u0080-\uffff]+(?: \([\w-]+\))?:/y;
/** Not after a backslash, which would take its first letter alone, nor after the caret of an id. */
const NAME_OR_NUMBER = /(?<![\w\\^])(?:[A-Za-z_]\w*|\d+\b)/g;
/** Plain words, or else an escape, braces or a tag. Where a quote may hide their end, these take the rest of the line. */
const PART_OF_PROSE = /([^\s\\{[|][^\\{[|\r\n]*)|\\[^\r\n]|\{[^"}]*\}|\[[^"\\\]]*\]|[{[\r\n].*/gs;

/** A line with one character standing in for each part whose spelling means nothing to the grammar. */
export class StandIn {
  text = '';
  readonly #line: string;
  readonly #keywords: ReadonlySet<string>;
  /** For each column of `text`, that of the line. */
  readonly #columns: number[] = [];
  #done = 0;

  constructor(line: string, keywords: ReadonlySet<string>) {
    this.#line = line;
    this.#keywords = keywords;
    const indent = INDENT.exec(line)?.[0].length ?? 0;
    if (indent > 0) this.#replace(0, indent, ' ');
    OPENS_PROSE.lastIndex = indent;
    if (OPENS_PROSE.test(line)) this.#replaceProse(OPENS_PROSE.lastIndex);
    this.#replaceNames(line.length);
    this.#replace(line.length, line.length, '');
  }

  /** The line's own syntax, from that of `text`. */
  restore({ type, field, from, to, children }: Syntax): Syntax {
    const columns = this.#columns;
    return {
      type,
      field,
      from: columns[from]!,
      to: columns[to]!,
      children: children.map((child) => this.restore(child)),
    };
  }

  #replaceProse(start: number): void {
    PART_OF_PROSE.lastIndex = start;
    for (let part; (part = PART_OF_PROSE.exec(this.#line));) {
      if (part[1] === undefined) continue;
      this.#replaceNames(part.index);
      this.#replace(part.index, PART_OF_PROSE.lastIndex, '~');
    }
  }

  #replaceNames(end: number): void {
    NAME_OR_NUMBER.lastIndex = this.#done;
    for (let word; (word = NAME_OR_NUMBER.exec(this.#line)) && NAME_OR_NUMBER.lastIndex <= end;) {
      if (!this.#keywords.has(word[0])) this.#replace(word.index, NAME_OR_NUMBER.lastIndex, word[0] < 'A' ? '0' : 'a');
    }
  }

  #replace(from: number, to: number, standIn: string): void {
    for (let column = this.#done; column <= from; column++) this.#columns.push(column);
    this.text += this.#line.slice(this.#done, from) + standIn;
    this.#done = to;
  }
}
