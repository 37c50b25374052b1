import { atom } from '../expressions.ts';
import { Names } from '../names.ts';
import { Unsupported } from '../unsupported.ts';
import type { Constant, Statement, Term } from './script.ts';
import { Types } from './types.ts';
import { literal, WHOLE, type Value } from './values.ts';

type Declaration = Statement & { kind: 'declare' };
type Cases = ReadonlyMap<string, Constant>;

/** The variables and enums of all the scripts. A variable goes by its name in Yarn, `$` included. */
export class Variables {
  readonly declarations = new Map<string, Declaration>();
  /** All that each variable is ever given. */
  readonly assignments: Map<string, { term: Term }[]>;
  /** Those that are given text with markup in it. */
  readonly marked = new Set<string>();
  readonly grains = new Map<string, number>();
  readonly #enums = new Map<string, Cases>();
  readonly #types: Types;
  readonly #names = new Names();

  constructor(statements: Statement[], conditions: Term[]) {
    for (const statement of statements) {
      if (statement.kind === 'enum' && statement.cases.size > 0)
        this.#enums.set(`enum ${statement.name}`, statement.cases);
      if (statement.kind === 'declare' && !this.declarations.has(statement.name))
        this.declarations.set(statement.name, statement);
    }
    this.#types = new Types(
      statements,
      conditions,
      (name) => [...this.#enums].find(([, cases]) => cases.has(name))?.[0],
    );
    const given = statements.filter((statement) => statement.kind === 'set' || statement.kind === 'declare');
    this.assignments = Map.groupBy(given, ({ name }) => name);
    for (const { name, term } of given) if (hasMarkup(term)) this.marked.add(name);
    // The author's names are given out before those that the story needs for itself.
    for (const name of this.assignments.keys()) this.nameOf(name);
  }

  /** A name without `$` is for a variable that the story needs and Yarn did not. */
  nameOf(name: string): string {
    return this.#names.of(name);
  }

  /** What a smart variable stands for. */
  formula(name: string): Term | undefined {
    const term = this.declarations.get(name)?.term;
    return term?.kind === 'literal' || term?.kind === 'case' ? undefined : term;
  }

  read(name: string): Value {
    const { type, cases } = this.initial(name);
    return { ...atom(this.nameOf(name), type), cases, grain: this.grains.get(name) ?? WHOLE };
  }

  initial(name: string): Value {
    const term = this.declarations.get(name)?.term;
    if (term?.kind === 'literal') return literal(term.value);
    if (term?.kind === 'case') return this.caseOf(term);
    const type = this.#types.of(name);
    const cases = this.#enums.get(type ?? '');
    if (cases) return { ...literal([...cases.keys()][0]!), cases };
    return literal(type === 'number' || !name.startsWith('$') ? 0 : type === 'boolean' ? false : '');
  }

  caseOf(term: Term & { kind: 'case' }): Value {
    const type = term.owner ? `enum ${term.owner}` : this.#types.of(term);
    const cases = this.#enums.get(type ?? '');
    if (!cases?.has(term.name)) throw new Unsupported(`No enum has the case ${term.owner ?? ''}.${term.name}`);
    return { ...literal(term.name), cases };
  }
}

function hasMarkup(term: Term): boolean {
  return term.kind === 'literal' ? String(term.value).includes('[') : 'terms' in term && term.terms.some(hasMarkup);
}
