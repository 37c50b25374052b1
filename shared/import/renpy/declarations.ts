import { Unsupported } from '../unsupported.ts';
import { assignmentIn } from './assignments.ts';
import type { Block } from './blocks.ts';
import type { Character } from './cast.ts';
import type { Chapter } from './chapter.ts';
import { declares } from './collections.ts';
import { callIn, stringIn } from './literals.ts';
import { positionOf } from './positions.ts';
import { isColor, quotedProseOf } from './prose.ts';
import { assign } from './setting.ts';
import { isTransition } from './transitions.ts';

const KEPT_OPTION = /^(?:name|kind|dynamic|image|(?:who_)?color|(?:who|what)_(?:prefix|suffix))$/;
const ENDS_GAME = /^(?:renpy\.(?:quit|full_restart)|MainMenu)\([^()]*\)(?:\(\))?$/;
export const NVL_LOOK = 'NVL lines are shown one at a time';

export function declareCharacter(chapter: Chapter, { name, shown, options }: Character): void {
  const color = stringIn(options.get('who_color') ?? options.get('color'))?.replace(/^#?/, '#');
  const kind = options.get('kind') ?? 'adv';
  const lost = [...options.keys()].filter((option) => !KEPT_OPTION.test(option));
  if ((options.has('color') || options.has('who_color')) && !isColor(color)) lost.push('such color');
  if (kind.startsWith('nvl')) chapter.game.looks.add(NVL_LOOK);
  else if (!/^(?:adv|name_only|narrator|v?centered)$/.test(kind)) lost.push(`kind ${kind}`);
  if (lost.length > 0) chapter.differs(`A character in a story has no ${lost.join(', ')}`);
  if (shown === undefined) return;
  const tag = stringIn(options.get('image'));
  const sprites = tag && chapter.game.media.spriteFolder(tag);
  const label = quotedProseOf(shown, chapter.game.variables.scope(), chapter.differs);
  const clauses = [isColor(color) ? ` color "${color}"` : '', sprites && sprites !== name ? ` sprites ${sprites}` : ''];
  chapter.declare(`character ${name} ${label}${clauses.join('')}`);
}

/** `define`, `default` and `$`. */
export function python(chapter: Chapter, block: Block): void {
  const { characters, variables, places } = chapter.game;
  const { target = '', source = '' } = assignmentIn(block) ?? {};
  const character = characters.get(target.replace(/^character\./, ''));
  if (character?.declaredAt === block) return declareCharacter(chapter, character);

  const located = places.statements.get(block);
  const declaring = located !== undefined && declares(located);
  if (!declaring && chapter.scene === undefined)
    throw new Unsupported('It stands above the first label, so it never runs');
  const code = block.text.replace(/^\$\s*/, '');
  if (declaring && !variables.get(target) && isUsedInPlace(chapter, code, target, source)) return;
  if (target === 'quick_menu') return void chapter.game.looks.add('the story does not hide its buttons');
  if (!declaring && ENDS_GAME.test(code)) return chapter.write('end');
  const assignments = block.opens ? undefined : variables.assignmentsIn(block);
  if (!assignments) throw new Unsupported('A story runs no Python beyond setting a variable');
  assign(chapter, block, assignments, declaring);
}

/** What is written out wherever the script uses it needs no declaration. */
function isUsedInPlace({ game }: Chapter, code: string, target: string, source: string): boolean {
  if (/^import (?:random|math)$/.test(code) || callIn(code)?.name.endsWith('.register_channel')) return true;
  if (/^audio\.|^config\.(?:name|voice_filename_format)$/.test(target)) return stringIn(source) !== undefined;
  return (
    game.constants.has(target) &&
    !target.includes('.') &&
    (isTransition(game, source) || positionOf(game, source) !== undefined)
  );
}
