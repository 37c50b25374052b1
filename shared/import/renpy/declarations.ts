import type { Block } from './blocks.ts';
import type { Chapter } from './chapter.ts';
import { valueOf } from './expression.ts';
import { ASSIGNMENT, type Character } from './game.ts';
import { sameType } from '../expressions.ts';
import { isColor, proseOf } from './prose.ts';
import { stringIn } from './python-string.ts';
import { Unsupported } from '../unsupported.ts';
import type { Scanner } from './scanner.ts';
import { isTransition } from './staging.ts';

const KEPT_OPTIONS = ['name', 'dynamic', 'color', 'who_color', 'image', 'what_prefix', 'what_suffix'];

export function declareCharacter(chapter: Chapter, { name, shown, options }: Character): void {
  const color = stringIn(options.get('who_color') ?? options.get('color'));
  const lost = [...options.keys()].filter((option) => !KEPT_OPTIONS.includes(option));
  if (color !== undefined && !isColor(color)) lost.push('color');
  if (lost.length > 0) chapter.differs(`A character in a story has no ${lost.join(', ')}`);
  if (shown === undefined) return;
  const tag = stringIn(options.get('image'));
  const sprites = tag && chapter.game.media.spriteFolder(tag);
  const label = proseOf(shown, chapter.game.variables, chapter.differs).replace(/\\.|\{[^}]*\}|"/g, (piece) =>
    piece === '"' ? '\\"' : piece,
  );
  const clauses = [isColor(color) ? ` color "${color}"` : '', sprites && sprites !== name ? ` sprites ${sprites}` : ''];
  chapter.declare(`character ${name} "${label}"${clauses.join('')}`);
}

/** `define`, `default` and `$`. */
export function assignment(chapter: Chapter, block: Block): void {
  const { characters, variables } = chapter.game;
  const [, , target, sign, source = ''] = ASSIGNMENT.exec(block.text) ?? [];
  if (!target) throw new Unsupported('A story runs no Python beyond setting a variable');
  const character = characters.get(target.replace(/^character\./, ''));
  if (character?.declaredAt === block) return declareCharacter(chapter, character);

  const variable = variables.get(target);
  const declares = chapter.game.declares(block);
  if (!declares && chapter.scene === undefined)
    throw new Unsupported('It stands above the first label, so it never runs');
  if (!variable) {
    const usedInPlace = isTransition(source) || (/^audio\.|^config\.name$/.test(target) && stringIn(source));
    if (declares && usedInPlace) return;
    throw new Unsupported(`${target} is not a number, a string or a boolean that a story can keep`);
  }
  const declaration = `var ${target.startsWith('persistent.') ? 'persistent ' : ''}${variable.name} = `;
  if (declares) {
    if (variable.declaredAt !== block) throw new Unsupported(`${target} already has a starting value`);
    const { text } = valueOf(source, variables);
    // A starting value is made of literals and operators alone.
    const literal = !/[\p{L}_]/u.test(text.replace(/"(?:[^"\\]|\\.)*"|\b(?:true|false|and|or|not)\b/g, ''));
    if (!literal) chapter.differs(`A starting value cannot be worked out, so ${target} starts as ${variable.zero}`);
    return chapter.declare(declaration + (literal ? text : variable.zero));
  }
  // Python fails on reading a variable before it is first set, so this starting value is never seen.
  if (variable.declaredAt === block) chapter.declare(declaration + variable.zero);
  const value = valueOf(sign ? `${target} ${sign} (${source})` : source, variables);
  if (!sameType(variable.type, value.type)) throw new Unsupported(`${target} would change its type`);
  const short = (sign === '+' || sign === '-') && value.type !== 'string';
  chapter.write(`set ${variable.name} ${short ? `${sign}= ${valueOf(source, variables).text}` : `= ${value.text}`}`);
}

/** The image is known already; this only reports one that a story cannot show. */
export function image(chapter: Chapter, scanner: Scanner): void {
  const [, words, source] = scanner.match(/([^=]+?)\s*=\s*([^]+)/y) ?? [];
  if (!words) throw new Unsupported('A story has no animated images');
  chapter.game.media.defineImage(words.split(/\s+/), source!);
}
