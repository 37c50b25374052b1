import { atom, sameType, type ValueType } from '../expressions.ts';
import { Names } from '../names.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import { assignmentIn, inputIn, sourceOf, type Assignment } from './assignments.ts';
import type { Block } from './blocks.ts';
import type { Cast } from './cast.ts';
import { Collections, declares, memberOf } from './collections.ts';
import { valueOf } from './expression.ts';
import { fieldsIn } from './literals.ts';
import { bound, type Located, type Places } from './places.ts';
import { literal, NONE, type Scope, type Value } from './values.ts';

export interface Variable extends Value {
  /** The statement where its `var` goes. A parameter has none. */
  declaredAt?: Block;
}

/** An assignment, with where its source is read and which variable it is for. */
interface Giving extends Assignment {
  key: string;
  scene?: string;
  block?: Block;
}

const ENGINE_SETTING =
  /^(?:config|gui|build|style|preferences|renpy|audio|character)\.|^_|^(?:quick_menu|save_name|main_menu|menu)$/;
/** Where None is told from zero: `x is None`, `x == False`, `"[x]"`, `str(x)`. */
const ASKS_FOR_NONE =
  /(?<![\p{ID_Continue}.])([\p{ID_Continue}.]+)\s*(?:is\s|[=!]=\s*(?!True|[\s1-9]))|(?:\[|\bstr\()([\p{ID_Continue}.]+)/gu;
/** One variable may take its type from another that is set further down. */
const PASSES = 3;

/** The variables and parameters of a game, each with the one type that its assignments give it. */
export class Variables {
  readonly collections: Collections;
  readonly #places: Places;
  readonly #cast: Cast;
  readonly #results: Map<string, Set<string>>;
  readonly #all = new Map<string, Variable>();
  readonly #parameters = new Set<string>();
  readonly #names = new Names();
  readonly #scopes = new Map<string | undefined, Scope>();

  constructor(places: Places, results: Map<string, Set<string>>, cast: Cast) {
    this.#cast = cast;
    const statements = [...places.statements.values()];
    this.#places = places;
    this.#results = results;
    this.collections = new Collections(statements);
    for (const { scene, parameters } of places.named.values()) {
      for (const name of parameters.keys()) this.#parameters.add(`${scene}:${name}`);
    }
    const [declarations, others] = [
      statements.filter(declares),
      statements.filter((one) => one.scene && !declares(one)),
    ];
    this.#infer(
      declarations.flatMap((located) => this.#givings(located)),
      others.flatMap((located) => this.#givings(located)),
    );
  }

  get(name: string, scene?: string): Variable | undefined {
    return this.#all.get(this.#key(name, scene));
  }

  /** The story's name for a parameter, which is that of the variable that it hides. */
  nameOf(parameter: string): string {
    return this.#names.of(parameter);
  }

  scope(scene?: string): Scope {
    if (!this.#scopes.has(scene)) {
      this.#scopes.set(scene, {
        value: (name) => this.get(name, scene) ?? this.#nameOfCharacter(name),
        members: (name) => this.#members(name),
      });
    }
    return this.#scopes.get(scene)!;
  }

  /** All that a statement assigns: a dictionary or a list stands for several variables. */
  assignmentsIn(block: Block): Assignment[] | undefined {
    const returned = /^return\b\s*([^]*)/.exec(block.text)?.[1];
    if (returned !== undefined) {
      const targets = this.#results.get(this.#places.statements.get(block)?.scene ?? '') ?? [];
      return [...targets].map((target) => ({ target, source: returned || 'None' }));
    }
    const assignment = assignmentIn(block);
    return this.collections.assignmentsIn(block) ?? (assignment && spread(assignment));
  }

  #key(name: string, scene: string | undefined): string {
    return this.#parameters.has(`${scene}:${name}`) ? `${scene}:${name}` : name;
  }

  /** A character stands for its name, in a line's text or in a variable that says who speaks. */
  #nameOfCharacter(name: string): Value | undefined {
    const shown = this.#cast.get(name.replace(/^character\.|\.name$/g, ''))?.shown;
    if (shown === undefined) return undefined;
    return /[[{]/.test(shown) ? this.get(shown.slice(1, -1)) : literal(shown);
  }

  #members(name: string): ReturnType<Scope['members']> {
    const collection = this.collections.get(name);
    if (!collection || collection.onlyForMenu) return undefined;
    if (collection.changes === 1) {
      const constants: Scope = { value: () => undefined, members: () => undefined };
      return collection.items.map((source) => ({ item: valueOf(source, constants), count: literal(true) }));
    }
    const members = [...collection.members].map((text) => ({
      item: literal(text),
      count: this.get(memberOf(name, text))!,
    }));
    return members.every(({ count }) => count) ? members : undefined;
  }

  #givings(located: Located): Giving[] {
    const { block } = located;
    const scene = declares(located) ? undefined : located.scene;
    const mark = this.#places.marks.get(block);
    const call = mark ? { place: mark, positional: [], named: new Map() } : this.#places.target(block);
    if (call) {
      return bound(call.place, call).flatMap(([target, source]) =>
        source === undefined ? [] : { target, source, key: `${call.place.scene}:${target}`, scene },
      );
    }
    return (this.assignmentsIn(block) ?? [])
      .filter(({ target }) => !ENGINE_SETTING.test(target))
      .map((assignment) => ({ ...assignment, key: this.#key(assignment.target, scene), scene, block }));
  }

  #infer(declarations: Giving[], others: Giving[]): void {
    const declared = new Set(declarations.map(({ key }) => key));
    const plain = new Set(['', 'persistent', ...this.#plainObjects()]);
    // Any other attribute starts as its object has it, which is not known.
    const isKept = ({ key }: Giving): boolean => declared.has(key) || plain.has(key.replace(/\.?[^.]*$/, ''));
    const byKey = Map.groupBy([...declarations, ...others.filter(isKept)], ({ key }) => key);
    const asked = this.#askedForNone();
    for (let pass = 1; pass <= PASSES; pass++) {
      for (const [key, givings] of byKey) {
        const values = givings.map((giving) => this.#valueOf(giving));
        if (declared.has(key) && !values[0] && !this.#all.has(key)) continue;
        const known = values.filter((value) => value !== undefined);
        const first = known.find((value) => value !== NONE) ?? (pass >= PASSES - 1 ? known[0] : undefined);
        if (!first) continue;
        const isFraction = known.some(({ type }) => type === 'fraction' && sameType(type, first.type));
        const variable = this.#all.get(key) ?? this.#add(givings[0]!, first.type);
        if (isFraction && variable.type === 'whole') variable.type = 'fraction';
        // Ren'Py gives None for what was never stored.
        const startsAsNone = key.startsWith('persistent.') && !declared.has(key);
        variable.nullable ||= startsAsNone || known.some(({ nullable }) => nullable);
        variable.typed ||= givings.some(({ source }) => source.includes('renpy.input'));
        if (variable.nullable && variable.type !== 'string' && variable.declaredAt && asked.has(key)) {
          variable.given = atom(this.#names.of(`${key}?`, `${variable.text}_is_set`), 'boolean');
        }
        if (pass < PASSES || this.#parameters.has(key) || !values.every((value) => value?.texts)) continue;
        variable.texts = [...new Set([...(startsAsNone ? [NONE] : []), ...known].flatMap(({ texts }) => texts!))];
      }
    }
  }

  #valueOf(giving: Giving): Value | undefined {
    const value = attempt(() =>
      inputIn(giving) ? { ...literal(''), texts: undefined } : valueOf(sourceOf(giving), this.scope(giving.scene)),
    );
    return value instanceof Unsupported ? undefined : value;
  }

  #add({ key, target, block }: Giving, type: ValueType): Variable {
    const text = this.#names.of(target, target.replace(/^persistent\.|%\d+%/g, ''));
    const variable = { ...atom(text, type), declaredAt: this.#parameters.has(key) ? undefined : block };
    this.#all.set(key, variable);
    return variable;
  }

  #plainObjects(): string[] {
    return [...this.#places.statements.keys()].flatMap((block) => {
      const { target = '', source = '' } = assignmentIn(block) ?? {};
      return (this.collections.get(target) ?? fieldsIn(source)) ? target : [];
    });
  }

  #askedForNone(): Set<string> {
    const asked = new Set<string>();
    for (const { text } of this.#places.statements.keys()) {
      if (!/[[=(]|\sis\s/.test(text)) continue;
      for (const [, compared, shown] of text.matchAll(ASKS_FOR_NONE)) asked.add(compared ?? shown!);
    }
    return asked;
  }
}

function spread(assignment: Assignment, depth = 0): Assignment[] {
  const fields = assignment.sign || depth > 3 ? undefined : fieldsIn(assignment.source);
  if (!fields) return [assignment];
  return [...fields].flatMap(([name, source]) => spread({ target: `${assignment.target}.${name}`, source }, depth + 1));
}
