import { Unsupported } from '../unsupported.ts';
import { STRING } from './blocks.ts';

const NAME = /[\p{ID_Start}_]\p{ID_Continue}*/uy;
const DOTTED_NAME = /\.?[\p{ID_Start}_]\p{ID_Continue}*(?:\.[\p{ID_Start}_]\p{ID_Continue}*)*/uy;
const KEY = /\[\s*(["'])([^"'\\.]+)\1\s*\]|(?<=\])\.(\p{ID_Continue}+)(?![\p{ID_Continue}(])/uy;
const NUMBER = /\d+\.?\d*|\.\d+/y;

/** Reads the words of one logical line. Each method consumes what it returns, and nothing if that is undefined. */
export class Scanner {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get done(): boolean {
    this.#skipSpace();
    return this.#at === this.#text.length;
  }

  /** `pattern` is sticky. */
  match(pattern: RegExp): RegExpExecArray | undefined {
    this.#skipSpace();
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text) ?? undefined;
    this.#at += match?.[0].length ?? 0;
    return match;
  }

  /** The first of these keywords or signs that comes next. */
  take(...words: string[]): string | undefined {
    this.#skipSpace();
    NAME.lastIndex = this.#at;
    const name = NAME.exec(this.#text)?.[0];
    const word = words.find((word) => (name ? word === name : this.#text.startsWith(word, this.#at)));
    this.#at += word?.length ?? 0;
    return word;
  }

  name(): string | undefined {
    return this.match(DOTTED_NAME)?.[0];
  }

  number(): number | undefined {
    const digits = this.match(NUMBER)?.[0];
    return digits === undefined ? undefined : Number(digits);
  }

  /** The inside of a string with its escapes as typed, since Python and dialogue read them differently. */
  string(): { raw: string; triple: boolean } | undefined {
    this.match(/u(?=["'])/y);
    const match = this.match(STRING);
    return match && { raw: match[2]!, triple: match[1]!.length === 3 };
  }

  /** A name, with the keys of `stats["luck"]` read as attributes: `stats.luck`. */
  path(): string | undefined {
    let path = this.name()?.replace(/^store\./, '');
    for (let key; path && (key = this.match(KEY));) path += `.${key[2] ?? key[3]}`;
    return path;
  }

  /** The comma-separated sources inside the brackets that come next. */
  arguments(bracket: '(' | '[' | '{' = '('): string[] | undefined {
    if (!this.take(bracket)) return undefined;
    const sources: string[] = [];
    for (let depth = 0, start = this.#at; !this.done;) {
      if (this.match(STRING)) continue;
      const char = this.#text[this.#at++]!;
      if (depth === 0 && ',)]}'.includes(char)) {
        sources.push(this.#text.slice(start, this.#at - 1).trim());
        start = this.#at;
        if (char !== ',') return sources.filter(Boolean);
      } else if ('([{'.includes(char)) depth++;
      else if (')]}'.includes(char)) depth--;
    }
    return this.fail();
  }

  /** Whether the brackets just read ended in a comma, which makes a tuple of one. */
  get endedInComma(): boolean {
    return this.#text
      .slice(0, this.#at - 1)
      .trimEnd()
      .endsWith(',');
  }

  /** The source of a name, or of a call of one. */
  nameOrCall(): string {
    const name = this.name() ?? this.fail();
    const given = this.arguments();
    return given ? `${name}(${given.join(', ')})` : name;
  }

  rest(): string {
    return this.match(/[^]*/y)![0];
  }

  finish(): void {
    if (!this.done) this.fail();
  }

  fail(): never {
    const rest = this.rest().replace(/\s+/g, ' ').slice(0, 40);
    throw new Unsupported(rest ? `"${rest}" has no counterpart in a story` : 'The statement is incomplete');
  }

  #skipSpace(): void {
    while (/\s/.test(this.#text[this.#at] ?? '')) this.#at++;
  }
}
