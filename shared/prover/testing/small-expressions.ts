import type { Dice } from './dice.ts';

export const FEATURES = [
  'flags',
  'counters',
  'fractions',
  'strings',
  'visits',
  'random',
  'division',
  'persistent',
  'variations',
  'calls',
] as const;

export type Feature = (typeof FEATURES)[number];

/** Ways to write something, each under the feature that it needs. */
export type Ways = Partial<Record<Feature | 'always', (() => string)[]>>;

export const DECLARATIONS: Partial<Record<Feature, string[]>> = {
  flags: ['var f = false', 'var g = true'],
  counters: ['var m = 2'],
  fractions: ['var x = 0.5'],
  strings: ['var name = "a"', 'var word = ""', 'var trail = ""'],
  persistent: ['var persistent seen = false', 'var persistent runs = 0'],
};

/** Writes the conditions, changes and prose of one small story. */
export class Expressions {
  /** The parameters of the scene that is being written. */
  locals: string[] = [];
  readonly #dice: Dice;
  readonly #features: Feature[];
  readonly #places: string[];

  constructor(dice: Dice, features: Feature[], places: string[]) {
    [this.#dice, this.#features, this.#places] = [dice, features, places];
  }

  oneOf(ways: Ways): string {
    return this.#dice.pick(['always' as const, ...this.#features].flatMap((feature) => ways[feature] ?? []))();
  }

  number(): string {
    const { below, pick } = this.#dice;
    return this.oneOf({
      always: [() => `${below(4)}`, () => 'n', ...this.locals.map((local) => () => local)],
      counters: [() => 'm', () => `(n ${pick(['+', '-', '*'])} m)`, () => `${pick(['min', 'max'])}(n, m)`, () => '-m'],
      fractions: [
        () => 'x',
        () => `${pick(['floor', 'ceil', 'round', 'truncate', 'abs'])}(${pick(['x', '-x', 'x - 1'])})`,
      ],
      flags: [() => `(f ? ${below(3)} : n)`],
      random: [() => `random(${below(2)}, 2)`, () => (below(3) ? 'random(0, 1)' : 'random(1, min(n, 3))')],
      division: [() => `(6 ${pick(['/', '%'])} ${below(2) ? `(n - ${below(3)})` : this.number()})`, () => '(n % 2)'],
      persistent: [() => 'runs'],
    });
  }

  condition(): string {
    const { below, pick } = this.#dice;
    const roll = below(8);
    if (roll < 2) return `(${this.condition()} ${pick(['and', 'or'])} ${this.condition()})`;
    const compared = (): string => pick(['==', '!=', '<', '<=', '>', '>=']);
    const equals = (): string => pick(['==', '!=']);
    const test = this.oneOf({
      always: [
        () => `${pick(['n', ...this.locals])} ${compared()} ${below(4)}`,
        () => `${this.number()} ${compared()} ${this.number()}`,
      ],
      flags: [() => 'f', () => 'g', () => `f ${equals()} g`],
      counters: [() => `m ${compared()} ${below(5) - 1}`, () => `n ${compared()} m`],
      fractions: [() => `x ${compared()} ${pick(['0.6', '0.7', '0.8', '1', '1.5'])}`],
      strings: [
        () => `${pick(['name', 'word'])} ${equals()} ${pick(['"a"', '"b"', '""', '" a"'])}`,
        () => pick([`name ${equals()} word`, 'name + "b" == "ab"', 'trail == "aa"']),
        () => pick(['contains(lower(name), "a")', 'contains("ab", word)', 'upper(word) == "A"', 'text(n) == "1"']),
      ],
      visits: [
        () => `visited(${pick(this.#places)})`,
        () => `visits(${pick(this.#places)}) ${compared()} ${below(4)}`,
        () => (below(4) ? `visited(${pick(this.#places)})` : `visits(${pick(this.#places)}) % 2 == 0`),
      ],
      random: [() => `random(1, 3) ${compared()} ${below(4)}`],
      persistent: [() => 'seen', () => `runs ${compared()} ${below(4)}`],
    });
    return roll === 2 ? `not (${test})` : test;
  }

  change(): string {
    const { below, pick } = this.#dice;
    const step = (name: string): string =>
      `set ${name} ${pick([`+= ${1 + below(2)}`, '-= 1', `= min(${name} + 1, 3)`, `= max(${name} - 1, 0)`, `= (${name} + 1) % 3`, `= ${below(3)}`])}`;
    return this.oneOf({
      always: [() => step('n'), () => `set n = ${this.number()}`, ...this.locals.map((local) => () => step(local))],
      flags: [
        () => `set ${pick(['f', 'g'])} = ${pick(['true', 'false', 'not f', 'g'])}`,
        () => `set f = ${this.condition()}`,
      ],
      counters: [() => step('m'), () => (below(3) ? step('n') : `set m = ${this.number()}`)],
      fractions: [() => `set x ${pick(['+= 0.1', '+= 0.5', '= min(x + 0.1, 1)', '= n / 2', '= 1 - x'])}`],
      strings: [
        () => `ask name "Who is {${this.number()}}?"`,
        () => `set ${pick(['word = name', 'name = word', 'word = "b"', 'trail = trail == "aa" ? "" : trail + "a"'])}`,
      ],
      persistent: [() => `set seen = ${pick(['true', 'not seen'])}`, () => step('runs')],
    });
  }

  prose(): string {
    const { below, pick } = this.#dice;
    if (below(3)) return 'Words';
    const variation = (kind: string): string => `[${kind}]One|Two {${this.number()}}[/${kind}]`;
    return this.oneOf({
      always: [() => `It is {${this.number()}}`, () => `So [if ${this.condition()}]{${this.number()}}[else]no[/if]`],
      variations: [0, 1, 2].map(() => () => variation(pick(['sequence', 'cycle', 'shuffle']))),
    });
  }
}
