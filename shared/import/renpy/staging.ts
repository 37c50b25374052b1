import type { Block } from './blocks.ts';
import type { Chapter } from './chapter.ts';
import { Unsupported } from '../unsupported.ts';
import type { Scanner } from './scanner.ts';

const IMAGE_WORD = /(?!(?:at|with|as|behind|onlayer|zorder)(?![\p{ID_Continue}]))-?\p{ID_Continue}+/uy;
const UNTRANSITIONED = /^(?:background|show|hide) (?!.* with )/;
const TIMED = /^(Dissolve|Fade)\(([\d., ]+)\)$/;

export function isTransition(source: string): boolean {
  return TIMED.test(source);
}

/** `scene`, `show` and `hide`. */
export function picture(chapter: Chapter, keyword: string, scanner: Scanner, block: Block): void {
  const words: string[] = [];
  for (let word; (word = scanner.match(IMAGE_WORD));) words.push(word[0]);
  if (['screen', 'expression', 'layer', 'text'].includes(words[0] ?? '')) {
    throw new Unsupported(`A story has no "${keyword} ${words[0]}"`);
  }
  let position = '';
  let transition: string | undefined;
  for (let clause; (clause = scanner.take('at', ',', 'with', 'as', 'behind', 'onlayer', 'zorder'));) {
    const value = scanner.match(/-?\d+/y)?.[0] ?? scanner.nameOrCall();
    if (clause === 'with') transition = value;
    else if (clause === 'at' && keyword === 'show' && /^(?:left|center|right)$/.test(value)) position = ` at ${value}`;
    else chapter.differs(`"${clause === ',' ? 'at' : clause} ${value}" is left out`);
  }
  scanner.finish();
  if (block.opens) chapter.differs(`Its animation is left out: ${block.children.map(({ text }) => text).join(', ')}`);

  const line = staged(chapter, keyword, words, position);
  // In Ren'Py a `with` clause leaves out the changes before it, which in a story it would take in.
  if (transition) settle(chapter);
  const { clause, effect } = transitionOf(chapter, transition ?? 'None');
  chapter.write(line + clause);
  if (effect) chapter.write(effect);
}

function staged(chapter: Chapter, keyword: string, words: string[], position: string): string {
  const { media } = chapter.game;
  if (keyword === 'scene') return `background ${words.length > 0 ? media.background(words) : '"#000"'}`;
  if (words.length === 0) throw new Unsupported('It names no image');
  if (words[0] === 'bg') {
    chapter.differs('Changing the background also clears the sprites');
    return `background ${keyword === 'show' ? media.background(words) : '"#000"'}`;
  }
  const folder = media.spriteFolder(words[0]!);
  if (keyword === 'hide') return `hide ${folder}`;
  const pose = media.pose(words);
  return `show ${folder}${pose ? ` ${pose}` : ''}${position}`;
}

/** `with` on a line of its own, which belongs to the changes just before it. */
export function transition(chapter: Chapter, scanner: Scanner): void {
  const source = scanner.nameOrCall();
  scanner.finish();
  if (source === 'None') return settle(chapter);
  const { clause, effect } = transitionOf(chapter, source);
  if (effect) chapter.write(effect);
  else if (UNTRANSITIONED.test(chapter.previous)) chapter.extendPrevious(clause);
  else throw new Unsupported('A transition in a story comes straight after a change of picture');
}

function settle(chapter: Chapter): void {
  if (UNTRANSITIONED.test(chapter.previous)) chapter.extendPrevious(' with dissolve 0');
}

function transitionOf(chapter: Chapter, given: string): { clause: string; effect?: string } {
  const source = chapter.game.constants.get(given) ?? given;
  const [, kind, times] = TIMED.exec(source) ?? [];
  if (kind) {
    const seconds = times!.split(',').reduce((total, time) => total + (Number(time) || 0), 0);
    return { clause: ` with ${kind.toLowerCase()} ${Number(seconds.toFixed(3))}` };
  }
  if (source === 'None') return { clause: '' };
  // Ren'Py's fade takes half a second each way.
  if (source === 'fade') return { clause: ' with fade 1' };
  if (source === 'dissolve') return { clause: ' with dissolve' };
  if (source === 'vpunch' || source === 'hpunch') return { clause: '', effect: 'effect shake' };
  const nearest = source.startsWith('wipe') ? 'wipe' : /^(?:slide|push|move|ease)/.test(source) ? 'slide' : 'dissolve';
  chapter.differs(`The transition ${given} plays as ${nearest}`);
  return { clause: ` with ${nearest}` };
}

export function pause(chapter: Chapter, scanner: Scanner): void {
  if (scanner.done) throw new Unsupported('A story waits for a click only after a line');
  const seconds = Number(scanner.rest().replace(/^\((.*)\)$/, '$1'));
  if (!(seconds >= 0)) throw new Unsupported('A story waits for a fixed number of seconds');
  chapter.write(`wait ${seconds}`);
}
