// The language's own words, each with what it does.

import { FUNCTIONS as SIGNATURES } from '../functions.ts';
import { KINDS } from '../kinds.ts';

function meanings(atMargin: boolean): Record<string, string> {
  const kinds = [...KINDS].filter(([, { role }]) => (role === 'declaration') === atMargin);
  return Object.fromEntries(kinds.flatMap(([keyword, { meaning }]) => (meaning ? [[keyword, meaning]] : [])));
}

export const DECLARATIONS = meanings(true);
export const STATEMENTS = meanings(false);

export const FUNCTIONS = {
  visited: 'visited(PLACE): whether the reader has been there',
  visits: 'visits(PLACE): how often the reader has been there',
  ...Object.fromEntries(Object.entries(SIGNATURES).map(([name, { meaning }]) => [name, meaning])),
};

/** As they go on after a `[`. */
export const MARKUP = {
  'i]': 'Italic',
  'b]': 'Bold',
  'u]': 'Underlined',
  'color=': 'Coloured',
  'ruby=': 'With a reading above it',
  'if ': 'Shown when a condition holds',
  'else]': 'Shown otherwise',
  'sequence]': 'One of a|b|c at each visit, staying on the last',
  'cycle]': 'One of a|b|c at each visit, round and round',
  'shuffle]': 'One of a|b|c, at random',
  'br]': 'A line break',
  'pause]': 'Waits for a click',
  'join]': 'Runs the next line onto this one',
};
