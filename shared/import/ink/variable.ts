import { FALSE } from '../conditions.ts';
import { atom, literal, type Expression } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import type { Draft } from './draft.ts';
import type { Item } from './hierarchy.ts';
import { asNumber, asText, type Value } from './values.ts';

const WIDEST_FIRST = ['list', 'string', 'fraction', 'whole', 'boolean'] as const;

/** An ink variable. It takes the widest type that it is ever given, and a list becomes a flag for each item. */
export class Variable {
  readonly key: string;
  readonly name: string;
  /** Whether it is a parameter of its scene. */
  readonly isLocal: boolean;
  readonly #draft: Draft;

  constructor(draft: Draft, key: string, name: string, isLocal = false) {
    this.#draft = draft;
    this.key = key;
    this.name = name;
    this.isLocal = isLocal;
  }

  get type(): Value['type'] | undefined {
    const types = this.#draft.findings.of('types', this.key);
    return WIDEST_FIRST.find((type) => types.includes(type));
  }

  /** What it is called in the story. */
  get names(): string[] {
    return this.type === 'list' ? this.#items.map((item) => this.#flag(item)) : [this.name];
  }

  /** A value for each of `names`, for before it is given one. */
  get blanks(): Expression[] {
    const { type } = this;
    return this.names.map(() => (type === 'list' || type === 'boolean' ? FALSE : literal(type === 'string' ? '' : 0)));
  }

  read(): Value {
    const { findings } = this.#draft;
    const { type, key } = this;
    if (!type) {
      this.#draft.untyped.add(key);
      throw new Unsupported(`Nothing gives ${this.name} a value`);
    }
    this.#draft.read.add(key);
    if (type === 'list') {
      const items = new Map(this.#items.map((item) => [item, atom(this.#flag(item), 'boolean')]));
      return { type, items, origins: findings.of('origins', key), mayBeRootless: findings.has(key, 'may be rootless') };
    }
    const types = findings.of('types', key);
    return {
      ...atom(this.name, type),
      mayBeWhole: types.includes('whole'),
      mayBeBoolean: type !== 'boolean' && types.includes('boolean'),
      mayBeLong: findings.has(key, 'may be long'),
      targets: findings.of('targets', key),
    };
  }

  /** A value for each of `names`. `differs` hears if the variable cannot hold it as it is. */
  fit(value: Value, differs: (reason: string) => void): Expression[] {
    this.#learn(value);
    const { type } = this;
    if (value.type === 'list') return this.#items.map((item) => value.items.get(item) ?? FALSE);
    if (type === 'list' || (type === 'string' && value.type !== 'string')) {
      differs(`${this.name} holds ${type === 'list' ? 'a list' : 'text'} elsewhere, and a variable keeps one type`);
    }
    if (type === 'list') return this.blanks;
    return [type === 'string' ? asText(value) : type === 'boolean' ? value : asNumber(value)];
  }

  #learn(value: Value): void {
    const { findings } = this.#draft;
    findings.add('types', this.key, value.type);
    if (value.type === 'list') {
      // Once it belongs to a list, emptying it does not change that.
      const isRootless = value.origins.length === 0 && findings.of('origins', this.key).length === 0;
      if (isRootless || value.mayBeRootless) findings.mark(this.key, 'may be rootless');
      for (const item of value.items.keys()) findings.add('items', this.key, item);
      for (const origin of value.origins) findings.add('origins', this.key, origin);
      return;
    }
    if (value.mayBeLong) findings.mark(this.key, 'may be long');
    if (value.mayBeWhole) findings.add('types', this.key, 'whole');
    if (value.mayBeBoolean) findings.add('types', this.key, 'boolean');
    for (const target of value.targets ?? []) findings.add('targets', this.key, target);
  }

  get #items(): Item[] {
    return this.#draft.findings.of('items', this.key).sort(byValue);
  }

  #flag(item: Item): string {
    return this.#draft.variableNames.of(`${this.key} ${item.fullName}`, `${this.name}_${item.name}`);
  }
}

/** The order in which ink prints a list. */
export function byValue(a: Item, b: Item): number {
  return a.seriesValue - b.seriesValue || a.parent!.identifier!.name.localeCompare(b.parent!.identifier!.name, 'en');
}
