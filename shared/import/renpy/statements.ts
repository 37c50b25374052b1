import { audio } from './audio.ts';
import type { Block } from './blocks.ts';
import type { Chapter } from './chapter.ts';
import { assignment, image } from './declarations.ts';
import { say } from './dialogue.ts';
import { branches, closeScene, goTo, label, leave, menu } from './flow.ts';
import { INIT } from './game.ts';
import { Unsupported } from '../unsupported.ts';
import { Scanner } from './scanner.ts';
import { pause, picture, transition } from './staging.ts';

/** Translates a run of statements at one depth. */
export function statements(chapter: Chapter, blocks: Block[]): void {
  const inside = (children: Block[]): void => statements(chapter, children);
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!;
    const place = chapter.game.marks.get(block);
    if (place && !place.label) closeScene(chapter, place.scene);
    if (chapter.scene !== undefined && /^if\b/.test(block.text)) {
      const chain = [block];
      while (chain.at(-1)!.text !== 'else' && /^el(?:if|se)\b/.test(blocks[index + 1]?.text ?? ''))
        chain.push(blocks[++index]!);
      branches(chapter, chain, inside);
    } else {
      // Ren'Py's custom is a blank line after every statement; a story keeps them between scenes and declarations.
      chapter.comments(chapter.depth === 0 ? block.comments : block.comments.filter(Boolean));
      chapter.statement(block, () => statement(chapter, block, inside));
    }
  }
}

function statement(chapter: Chapter, block: Block, inside: (blocks: Block[]) => void): void {
  if (/^(?:\$|define\s|default\s)/.test(block.text)) return assignment(chapter, block);
  if (INIT.test(block.text)) return inside(block.children);
  if (/^(?:init\b.*\s)?python\b/.test(block.text)) throw new Unsupported('A story runs no Python');
  const scanner = new Scanner(block.text);
  if (scanner.take('image')) return image(chapter, scanner);
  if (scanner.take('label')) {
    label(chapter, block);
    return inside(block.children);
  }
  if (chapter.scene === undefined && !chapter.game.marks.has(block)) {
    throw new Unsupported('Outside its scenes a story has only characters and variables');
  }
  const keyword = scanner.take(...'scene show hide with play stop pause menu jump call return pass'.split(' '));
  if (keyword === 'scene' || keyword === 'show' || keyword === 'hide') return picture(chapter, keyword, scanner, block);
  if (keyword === 'menu') return menu(chapter, block, inside);
  if (block.opens) throw new Unsupported(`A story has no "${keyword ?? scanner.name() ?? block.text}" block`);
  switch (keyword) {
    case 'with':
      return transition(chapter, scanner);
    case 'play':
    case 'stop':
      return audio(chapter, keyword, scanner);
    case 'pause':
      return pause(chapter, scanner);
    case 'jump':
    case 'call':
      return goTo(chapter, keyword, scanner, block);
    case 'return':
      if (!scanner.done) chapter.differs('A scene returns no value');
      return leave(chapter);
    case 'pass':
      return;
    default:
      return say(chapter, scanner);
  }
}
