import { armsOf, type Statement, type Term } from './script.ts';

/** `number`, `string`, `boolean`, or the name of an enum after `enum `. */
export type Type = string;

/** Something whose type is to be found: a variable by its name, a type by its own, or a term. */
type Unknown = string | Term;

const NAMED = new Map(Object.entries({ number: 'number', string: 'string', bool: 'boolean' }));
const TAKES_NAME = new Set(['visited', 'visited_count', 'has_any_content']);
const OF_NUMBERS = /^(?:random(?:_range(?:_float)?)?|dice|min|max|round(?:_places)?|floor|ceil|inc|dec|decimal|int)$/;

/** Works out types as Yarn does, from all the uses of each variable. */
export class Types {
  readonly #sameAs = new Map<Unknown, Unknown>();
  readonly #bareCases: (Term & { kind: 'case' })[] = [];

  /** Declarations go first, so that a mistaken use is blamed and not they. */
  constructor(statements: Statement[], conditions: Term[], enumWith: (name: string) => Type | undefined) {
    for (const statement of statements) {
      if (statement.kind !== 'declare') continue;
      const { name, term, type } = statement;
      if (type) this.#join(name, NAMED.get(type.toLowerCase()) ?? `enum ${type}`);
      this.#join(name, this.#learn(term));
    }
    for (const statement of statements) {
      if (statement.kind === 'set') this.#join(statement.name, this.#learn(statement.term));
      if (statement.kind === 'jump' || statement.kind === 'detour') this.#learn(statement.term);
      for (const arm of armsOf(statement)) {
        for (const term of arm.guard.conditions) this.#join(this.#learn(term), 'boolean');
        if ('tags' in arm) for (const { term } of arm.text.values) this.#learn(term);
      }
    }
    for (const term of conditions) this.#join(this.#learn(term), 'boolean');
    for (const term of this.#bareCases) this.#join(term, enumWith(term.name) ?? term);
  }

  of(unknown: Unknown): Type | undefined {
    const root = this.#root(unknown);
    return isType(root) ? root : undefined;
  }

  /** Takes in what a term tells of its parts, and returns something that has its type. */
  #learn(term: Term): Unknown {
    if (term.kind === 'literal') return typeof term.value;
    if (term.kind === 'variable') return term.name;
    if (term.kind === 'case' && term.owner) return `enum ${term.owner}`;
    if (term.kind === 'case') this.#bareCases.push(term);
    if (!('terms' in term)) return term;
    const parts = term.terms.map((part) => this.#learn(part));
    const all = (type: Unknown): Unknown => {
      for (const part of parts) this.#join(part, type);
      return type;
    };
    if (term.kind === 'function') {
      if (NAMED.has(term.name)) return NAMED.get(term.name)!;
      if (OF_NUMBERS.test(term.name)) return all('number');
      if (!TAKES_NAME.has(term.name)) return term.name.startsWith('format') ? 'string' : `$${term.name}()`;
      all('string');
      return term.name === 'visited_count' ? 'number' : 'boolean';
    }
    const type = all(/^[+=!]/.test(term.sign) ? parts[0]! : /^\w/.test(term.sign) ? 'boolean' : 'number');
    return /^[=!<>]/.test(term.sign) ? 'boolean' : type;
  }

  #join(a: Unknown, b: Unknown): void {
    const [first, second] = [this.#root(a), this.#root(b)];
    if (first === second) return;
    if (!isType(first)) this.#sameAs.set(first, second);
    else if (!isType(second)) this.#sameAs.set(second, first);
  }

  #root(unknown: Unknown): Unknown {
    const path = [unknown];
    for (let next; (next = this.#sameAs.get(path.at(-1)!));) path.push(next);
    const root = path.pop()!;
    for (const step of path) this.#sameAs.set(step, root);
    return root;
  }
}

function isType(unknown: Unknown): unknown is Type {
  return typeof unknown === 'string' && !unknown.startsWith('$');
}
