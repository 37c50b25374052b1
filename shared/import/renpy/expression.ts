import { all, not } from '../conditions.ts';
import { binary, isNumber, negative, type Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { arithmetic } from './arithmetic.ts';
import { comparison, within } from './comparison.ts';
import { braceFormatted, percentFormatted, stringValue } from './formatting.ts';
import { argumentsOf, unescaped } from './literals.ts';
import { Scanner } from './scanner.ts';
import { callTerm, listOf, methodTerm, namedTerm, termOf, type Term } from './terms.ts';
import { asNumber, either, isTrue, literal, repeated, type Scope, type Value } from './values.ts';

const MAX_LENGTH = 1000;
const MAX_BRACKETS = 100;
const COMPARES = /[=!<>]=|[<>]|(?:is\s+not|is|not\s+in|in)(?!\p{ID_Continue})/uy;

/** Translates Python that is used for its value. */
export function valueOf(source: string, scope: Scope): Value {
  return new Reader(source, scope).whole().value();
}

/** Translates Python that is used for its truth, where None, zero and all that is empty are false. */
export function conditionOf(source: string, scope: Scope): Expression {
  return new Reader(source, scope).whole().truth();
}

class Reader {
  readonly #scanner: Scanner;
  readonly #scope: Scope;

  constructor(source: string, scope: Scope) {
    if (source.length > MAX_LENGTH) throw new Unsupported(`The expression is over ${MAX_LENGTH} characters long`);
    if (source.split(/[([{]/).length - 1 > MAX_BRACKETS)
      throw new Unsupported(`The expression has over ${MAX_BRACKETS} brackets`);
    this.#scanner = new Scanner(source);
    this.#scope = scope;
  }

  whole(): Term {
    const term = this.#conditional();
    this.#scanner.finish();
    return term;
  }

  readonly #inner = (source: string): Term => new Reader(source, this.#scope).whole();
  readonly #value = (source: string): Value => this.#inner(source).value();

  #conditional(): Term {
    const yes = this.#logic('or');
    if (!this.#scanner.take('if')) return yes;
    const test = this.#logic('or').truth();
    const no = this.#scanner.take('else') ? this.#conditional() : this.#scanner.fail();
    return termOf(either(test, yes.value(), no.value()));
  }

  #logic(word: 'or' | 'and'): Term {
    const next = (): Term => (word === 'or' ? this.#logic('and') : this.#negation());
    let term = next();
    while (this.#scanner.take(word)) {
      const [left, right] = [term, next()];
      const logic = binary(left.truth(), word, right.truth(), 'boolean');
      const value = (): Value => {
        const [a, b] = [left.value(), right.value()];
        if (a.type === 'boolean' && b.type === 'boolean') return logic;
        return word === 'or'
          ? either(isTrue(a), { ...repeated(a), nullable: false }, b)
          : either(isTrue(a), b, repeated(a));
      };
      term = { value, truth: () => logic };
    }
    return term;
  }

  #negation(): Term {
    return this.#scanner.take('not') ? termOf(not(this.#negation().truth())) : this.#comparison();
  }

  #comparison(): Term {
    let left = this.#sum();
    let chain: Expression | undefined;
    for (let sign; (sign = this.#scanner.match(COMPARES)?.[0]);) {
      const right = this.#sum();
      const value = chain ? repeated(left.value()) : left.value();
      let link = sign.endsWith('in')
        ? within(value, right.members ?? right.value())
        : comparison(value, sign, right.value());
      if (sign.startsWith('not')) link = not(link);
      chain = chain ? all([chain, link]) : link;
      left = right;
    }
    return chain ? termOf(chain) : left;
  }

  #sum(): Term {
    return this.#series(['+', '-'], () => this.#series(['*', '//', '/', '%'], () => this.#signed()));
  }

  #series(signs: string[], next: () => Term): Term {
    let term = next();
    for (let sign; (sign = this.#scanner.take(...signs));) {
      const [left, right] = [term.value(), next()];
      if (sign === '%' && left.texts?.length === 1) {
        term = termOf(percentFormatted(left.texts[0]!, right.members?.map(({ item }) => item) ?? [right.value()]));
      } else term = termOf(arithmetic(left, sign, right.value()));
    }
    return term;
  }

  #signed(): Term {
    const sign = this.#scanner.take('-', '+');
    if (sign) {
      const value = asNumber(this.#signed().value());
      if (!isNumber(value.type)) throw new Unsupported(`"${sign}" takes only numbers in a story`);
      return termOf(sign === '+' ? value : negative(value));
    }
    let term = this.#atom();
    for (let name; (name = this.#scanner.match(/\.(\w+)(?=\s*\()/y)?.[1]);) {
      term = methodTerm(term, name, this.#scanner.arguments()!);
    }
    return term;
  }

  #atom(): Term {
    const scanner = this.#scanner;
    const bracket = scanner.match(/(?=([([{]))/y)?.[1] as '(' | '[' | '{' | undefined;
    if (bracket) {
      const sources = scanner.arguments(bracket)!;
      if (bracket === '(' && sources.length === 1 && !scanner.endedInComma) return this.#inner(sources[0]!);
      return listOf(sources.map((source) => ({ item: this.#value(source), count: literal(true) })));
    }
    const digits = scanner.match(/\d+\.?\d*|\.\d+/y)?.[0];
    if (digits) return termOf({ ...literal(Number(digits)), type: digits.includes('.') ? 'fraction' : 'whole' });
    const formats = scanner.match(/f(?=["'])/y);
    const raw = scanner.string()?.raw;
    if (raw !== undefined) return termOf(this.#string(unescaped(raw), Boolean(formats)));
    const name = scanner.path() ?? scanner.fail();
    const given = scanner.arguments();
    return given ? callTerm(name, given, this.#scope, this.#inner) : namedTerm(name, this.#scope);
  }

  #string(text: string, formats: boolean): Value {
    if (formats) return braceFormatted(text, this.#value);
    if (!this.#scanner.match(/\.format(?=\()/y)) return stringValue(text);
    const { positional, named } = argumentsOf(this.#scanner.arguments()!);
    const values = new Map(
      [...positional.entries(), ...named].map(([key, source]) => [String(key), this.#value(source)]),
    );
    let next = 0;
    return braceFormatted(text, (field) => {
      const value = values.get(field || String(next++));
      if (!value) throw new Unsupported(`A story cannot format with {${field}}`);
      return field ? repeated(value) : value;
    });
  }
}
