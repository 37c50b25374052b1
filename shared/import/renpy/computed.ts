// A label or an image that an expression names is one of a few, where the script spells out every text it can give.
import { compared } from '../conditions.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import type { Block } from './blocks.ts';
import { valueOf } from './expression.ts';
import type { Game } from './game.ts';
import { travelIn, type Place } from './places.ts';
import { literal, repeated, type Value } from './values.ts';

const MAX_BRANCHES = 100;
const SHOWS = /^\w+\s+expression\s+([^]+?)(\s(?:at|with|as|behind|onlayer|zorder)\s[^]*)?$/;

/** Each place that a `jump` or `call` can lead to, with the condition for it. */
export function targetsOf(game: Game, block: Block): { place: Place; test?: string }[] {
  const { places } = game;
  const { name, source = '' } = travelIn(block);
  if (name !== undefined) {
    const place = places.find(name, block);
    if (!place) throw new Unsupported(`The imported scripts have no label ${name}`);
    return [{ place }];
  }
  const value = valueAt(game, block, source);
  const prefix = /^"([^"\\]+)" \+ [^?]+$/.exec(value.text)?.[1];
  const names = value.texts ?? (prefix ? [...places.named.keys()].filter((name) => name.startsWith(prefix)) : []);
  const targets = names.flatMap((name) => {
    const place = places.find(name, block);
    return place ? { place, test: testFor(value, name) } : [];
  });
  if (targets.length === 0 || targets.length > MAX_BRANCHES) {
    throw new Unsupported(`Which label "${source}" names cannot be worked out`);
  }
  return targets;
}

/** Each statement that a `show expression` can stand for, without its keyword, and the condition for it. */
export function imagesOf(game: Game, block: Block): { words: string; test: string }[] | undefined {
  const [, source, clauses = ''] = SHOWS.exec(block.text) ?? [];
  const value = source === undefined ? undefined : attempt(() => valueAt(game, block, source));
  if (!value || value instanceof Unsupported) return undefined;
  const names = value.texts?.filter((text) => !value.nullable || text !== 'None') ?? [];
  if (names.length === 0 || names.length > MAX_BRANCHES) return undefined;
  if (!names.every((name) => /^\p{ID_Continue}[\p{ID_Continue} ]*$/u.test(name))) return undefined;
  return names.map((name) => ({ words: name + clauses, test: testFor(value, name) }));
}

function valueAt({ variables, places }: Game, block: Block, source: string): Value {
  return repeated(valueOf(source, variables.scope(places.statements.get(block)?.scene)));
}

function testFor(value: Value, name: string): string {
  return compared(value, '==', literal(name)).text;
}
