import { Unsupported } from '../unsupported.ts';
import { audio, BEFORE_A_LINE, voice } from './audio.ts';
import type { Block } from './blocks.ts';
import type { Chapter } from './chapter.ts';
import { NVL_LOOK, python } from './declarations.ts';
import { say } from './dialogue.ts';
import { branches, loop, type Inside } from './flow.ts';
import { menu } from './menu.ts';
import { INIT } from './places.ts';
import { positionIn } from './positions.ts';
import { Scanner } from './scanner.ts';
import { pause, picture } from './staging.ts';
import { transition } from './transitions.ts';
import { closeScene, goTo, label, returns } from './travel.ts';

const KEYWORDS = 'scene show hide with play queue stop voice pause menu while jump call return window'.split(' ');
const PARAGRAPH_BREAKS: Record<string, RegExp> = { double: /\n\s*\n/, single: /\n\s*/, none: /(?!)/ };

/** Translates a run of statements at one depth. */
export function statements(chapter: Chapter, blocks: Block[]): void {
  const { places } = chapter.game;
  const inside = (children: Block[]): void => statements(chapter, children);
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!;
    const place = places.marks.get(block);
    if (place && !place.label) closeScene(chapter, place);
    if (runs(chapter, block) && block.opens && /^if\b/.test(block.text)) {
      const chain = [block];
      while (chain.at(-1)!.text !== 'else' && /^el(?:if|se)\b/.test(blocks[index + 1]?.text ?? ''))
        chain.push(blocks[++index]!);
      branches(chapter, chain, inside);
    } else {
      let next = index + 1;
      if (block.text.startsWith('voice')) while (BEFORE_A_LINE.test(blocks[next]?.text ?? '')) next++;
      // Ren'Py's custom is a blank line after every statement; a story keeps them between scenes and declarations.
      chapter.comments(chapter.depth === 0 ? block.comments : block.comments.filter(Boolean));
      chapter.statement(block, () => statement(chapter, block, blocks[next], inside));
    }
  }
}

/** Whether a statement is part of a scene. */
function runs({ scene, game }: Chapter, block: Block): boolean {
  return scene !== undefined && !game.places.statements.get(block)?.atInit;
}

/** Whether any of this Python can come over. A block of which none can is one statement, and one TODO. */
function isOfUse(chapter: Chapter, block: Block): boolean {
  const { variables, characters } = chapter.game;
  if (!block.text.startsWith('$')) return !block.opens || block.children.some((child) => isOfUse(chapter, child));
  const assignments = variables.assignmentsIn(block) ?? [];
  return assignments.some(({ target }) => variables.get(target, chapter.scene) ?? characters.get(target));
}

function statement(chapter: Chapter, block: Block, next: Block | undefined, inside: Inside): void {
  if (INIT.test(block.text)) return inside(block.children);
  if (block.text === '$' && runs(chapter, block) && block.children.some((child) => isOfUse(chapter, child)))
    return inside(block.children);
  if (/^(?:\$|define\s|default\s)/.test(block.text)) return python(chapter, block);
  if (/^(?:init\b.*\s)?python\b/.test(block.text)) throw new Unsupported('A story runs no Python');
  // These say in which order declarations run, or nothing at all.
  if (/^init\s+offset\s*=|^pass$/.test(block.text)) return;
  const monologue = /^rpy\s+monologue\s+(double|single|none)$/.exec(block.text)?.[1];
  if (monologue) return void (chapter.paragraphBreak = PARAGRAPH_BREAKS[monologue]!);
  const scanner = new Scanner(block.text);
  // The image is known already; this only reports one that a story cannot show.
  if (scanner.take('image')) return chapter.game.media.defineImage(block.text);
  if (block.opens && scanner.take('transform')) {
    if (positionIn(block)) return;
    throw new Unsupported('A story has no transforms but those that place a sprite');
  }
  if (!runs(chapter, block)) throw new Unsupported('Outside its scenes a story has only characters and variables');
  if (scanner.take('label')) {
    label(chapter, block);
    return inside(block.children);
  }
  if (/^nvl\s+(?:clear|show|hide)\b/.test(block.text)) return void chapter.game.looks.add(NVL_LOOK);
  const keyword = scanner.take(...KEYWORDS);
  if (keyword === 'scene' || keyword === 'show' || keyword === 'hide') return picture(chapter, keyword, scanner, block);
  if (keyword === 'menu') return menu(chapter, block, inside);
  if (keyword === 'while') return loop(chapter, block, scanner.rest(), inside);
  if (block.opens) throw new Unsupported(`A story has no "${keyword ?? scanner.name() ?? block.text}" block`);
  switch (keyword) {
    case 'with':
      return transition(chapter, scanner);
    case 'play':
    case 'queue':
    case 'stop':
      return audio(chapter, keyword, scanner);
    case 'voice':
      return voice(chapter, scanner, next);
    case 'pause':
      return pause(chapter, scanner);
    case 'jump':
    case 'call':
      return goTo(chapter, block);
    case 'return':
      return returns(chapter, block);
    case 'window':
      return void chapter.game.looks.add('the text box comes and goes by itself');
    default:
      return say(chapter, scanner);
  }
}
