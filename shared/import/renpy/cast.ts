import { Names } from '../names.ts';
import { assignmentIn } from './assignments.ts';
import type { Block } from './blocks.ts';
import { callIn, stringIn } from './literals.ts';

export interface Character {
  name: string;
  /** Undefined for a narrator. */
  shown?: string;
  /** Keyword arguments, as Python. */
  options: Map<string, string>;
  declaredAt?: Block;
}

const MAKES_CHARACTER = /^(?:(?:ADV|NVL|Dynamic)?Character|(.+)\.copy)$/;

/** A game's speakers, by the name that its say statements use. */
export class Cast extends Map<string, Character> {
  readonly names = new Names();

  gather(block: Block): void {
    const { target = '', source = '' } = assignmentIn(block) ?? {};
    const key = target.replace(/^character\./, '');
    const call = callIn(source);
    const [maker, copied] = MAKES_CHARACTER.exec(call?.name ?? '') ?? [];
    const kind = copied ?? call?.named.get('kind') ?? (maker === 'NVLCharacter' ? 'nvl' : 'adv');
    const parent = this.get(kind.replace(/^character\./, ''));
    if (!call || !maker || this.has(key) || (copied && !parent)) return;

    const options = new Map(parent?.options ?? [['kind', kind]]);
    for (const [name, value] of call.named) if (name !== 'kind') options.set(name, value);
    if (call.positional[0]) options.set('name', call.positional[0]);
    if (maker === 'DynamicCharacter') options.set('dynamic', 'True');
    this.set(key, { name: this.names.of(key), shown: shownName(options), options, declaredAt: block });
  }
}

/** Text between the `_prefix` and `_suffix` that a character gives its name or its lines. */
export function framed(options: Character['options'] | undefined, part: 'who' | 'what', text: string): string {
  const [prefix = '', suffix = ''] = ['prefix', 'suffix'].map((side) => stringIn(options?.get(`${part}_${side}`)));
  return prefix + text + suffix;
}

function shownName(options: Character['options']): string | undefined {
  const given = options.get('name') ?? 'None';
  const text = stringIn(given);
  if (given === 'None' || text === '') return undefined;
  return framed(options, 'who', options.get('dynamic') === 'True' || text === undefined ? `[${text ?? given}]` : text);
}
