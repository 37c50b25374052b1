import { call, operand } from '../expressions.ts';
import { Unsupported } from '../unsupported.ts';
import { valueOf } from './expression.ts';
import type { Setting } from './game.ts';
import { SLOT, type Text } from './script.ts';
import { equals, literal, raw, steady, type Value } from './values.ts';

const ORDINALS = Object.entries({ one: 1, two: 2, few: 3 });
const SAMPLES = [...Array.from({ length: 125 }).keys(), 0.5, 1.5];

/** `[select]`, `[plural]` or `[ordinal]` as conditional text. `words` turns plain Yarn text into prose. */
export function replacement(
  name: string,
  properties: Map<string, string>,
  values: Text['values'],
  setting: Setting,
  words: (source: string) => string,
): string {
  const given = properties.get('value');
  const [before, index, after] = given?.split(SLOT) ?? [];
  if (given === undefined || (index && (before || after))) throw new Unsupported(`[${name}] needs one value`);
  const typed = given && Number.isFinite(Number(given)) ? Number(given) : given;
  const value = index ? steady(raw(valueOf(values[Number(index)]!.term, setting))) : literal(typed);
  const forms = new Map([...properties].filter(([key]) => key !== name && key !== 'value' && key !== 'trimwhitespace'));
  const form = (key: string): string =>
    words((forms.get(key) ?? '').replace(/\\*%/g, (sign) => (sign === '%' ? given : '%')));
  const conditions = name === 'select' ? selections(value, [...forms.keys()]) : categories(name, value, setting);
  return conditions
    .filter(([key]) => forms.has(key) && form(key) !== form('other'))
    .reduceRight(
      (rest, [key, condition]) => `[if ${condition}]${form(key)}${rest && `[else]${rest}`}[/if]`,
      form('other'),
    );
}

function selections(value: Value, keys: string[]): [key: string, condition: string][] {
  return keys.flatMap((key): [string, string][] => {
    const meant = value.type === 'string' ? key : value.type === 'boolean' ? key.toLowerCase() === 'true' : Number(key);
    return Number.isNaN(meant) ? [] : [[key, equals(value, meant).text]];
  });
}

function categories(
  name: string,
  value: Value,
  { game, language = game.language, differs }: Setting,
): [key: string, condition: string][] {
  if (value.type !== 'fraction') throw new Unsupported(`[${name}] needs a number`);
  const type = name === 'plural' ? 'cardinal' : 'ordinal';
  const [own, english] = [language, 'en'].map((tag) => new Intl.PluralRules(tag, { type }));
  if (own!.resolvedOptions().pluralCategories.length === 1) return [];
  if (SAMPLES.some((sample) => own!.select(sample) !== english!.select(sample)))
    differs(`[${name}] follows the rules of English here, not those of "${language}"`);
  if (name === 'plural') return [['one', equals(call('abs', [value], 'fraction'), 1).text]];
  const number = operand(value);
  return ORDINALS.map(([key, digit]) => [key, `${number} % 10 == ${digit} and ${number} % 100 != ${10 + digit}`]);
}
