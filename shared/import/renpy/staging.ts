import { attempt, Unsupported } from '../unsupported.ts';
import type { Block } from './blocks.ts';
import type { Chapter } from './chapter.ts';
import { imagesOf } from './computed.ts';
import { Fork } from './flow.ts';
import { numberIn } from './literals.ts';
import { positionIn, positionOf } from './positions.ts';
import { Scanner } from './scanner.ts';
import { ABSENT, EMPTY_STAGE, spriteOn, withSprite } from './stage.ts';
import { writeChange } from './transitions.ts';

const IMAGE_WORD = /(?!(?:at|with|as|behind|onlayer|zorder)(?![\p{ID_Continue}]))[-\p{ID_Continue}]+/uy;

/** `scene`, `show` and `hide`. An image that is worked out in play gets a branch for each that it can be. */
export function picture(chapter: Chapter, keyword: string, scanner: Scanner, block: Block): void {
  const images = imagesOf(chapter.game, block);
  if (!images) return change(chapter, keyword, scanner, block);
  const write = (words: string): void => change(chapter, keyword, new Scanner(words), block);
  if (images.length === 1) return write(images[0]!.words);
  const fork = new Fork(chapter);
  for (const [at, { words, test }] of images.entries()) {
    chapter.write(`${at === 0 ? 'if' : 'elif'} ${test}`);
    fork.route(() =>
      chapter.filled(() => {
        const failure = attempt(() => write(words));
        if (failure instanceof Unsupported) chapter.differs(failure.message);
      }),
    );
  }
  fork.meet(true);
}

function change(chapter: Chapter, keyword: string, scanner: Scanner, block: Block): void {
  const words = imageWords(keyword, scanner);
  let position: string | undefined;
  let transition: string | undefined;
  for (let clause; (clause = scanner.take('at', ',', 'with', 'as', 'behind', 'onlayer', 'zorder'));) {
    const value = scanner.match(/-?\d+/y)?.[0] ?? scanner.nameOrCall();
    const places = clause === 'at' || clause === ',';
    const place = places ? positionOf(chapter.game, value) : undefined;
    if (clause === 'with') transition = value;
    else if (place && (keyword === 'show' || place === 'center')) position = place;
    else if (clause === 'onlayer' && value !== 'master' && words.length === 0)
      throw new Unsupported('A story has one layer');
    else if (!(keyword === 'hide' && places) && value !== 'master')
      chapter.differs(`"${places ? 'at' : clause} ${value}" is left out`);
  }
  scanner.finish();
  const inline = block.opens && keyword === 'show' ? positionIn(block) : undefined;
  if (block.opens && !inline)
    chapter.differs(`Its animation is left out: ${block.children.map(({ text }) => text).join(', ')}`);

  const [tag, ...attributes] = words;
  if (keyword === 'scene' || tag === 'bg') return background(chapter, keyword, words, transition);
  if (tag === undefined) throw new Unsupported('It names no image');
  if (keyword === 'show') return writeChange(chapter, shown(chapter, tag, attributes, inline ?? position), transition);
  chapter.stage = withSprite(chapter.stage, tag, ABSENT);
  writeChange(chapter, `hide ${chapter.game.media.spriteFolder(tag)}`, transition);
}

function imageWords(keyword: string, scanner: Scanner): string[] {
  const form = scanner.take('screen', 'expression', 'layer', 'text');
  if (form) throw new Unsupported(`A story has no "${keyword} ${form}"`);
  const words: string[] = [];
  for (let word; (word = scanner.match(IMAGE_WORD));) words.push(word[0]);
  return words;
}

function background(chapter: Chapter, keyword: string, words: string[], transition: string | undefined): void {
  const { media } = chapter.game;
  const { sprites, others } = chapter.stage;
  const lines = [`background ${words.length > 0 && keyword !== 'hide' ? media.background(words) : '"#000"'}`];
  // A story's background clears the sprites, which only `scene` does in Ren'Py, so they are shown again.
  const staying = keyword === 'scene' ? [] : [...sprites].filter(([, sprite]) => sprite.shown !== false);
  if (keyword === 'scene') chapter.stage = EMPTY_STAGE;
  else if (others.shown === false && staying.every(([, sprite]) => sprite.shown)) {
    lines.push(...staying.map(([tag]) => `show ${media.spriteFolder(tag)}`));
  } else chapter.differs('Changing the background also clears the sprites');
  const last = lines.pop()!;
  for (const line of lines) chapter.write(line);
  writeChange(chapter, last, transition, lines.length > 0);
}

// A story brings a sprite back as it last stood, and Ren'Py brings it back anew.
function shown(chapter: Chapter, tag: string, given: string[], placed: string | undefined): string {
  const { media, blocking } = chapter.game;
  const before = spriteOn(chapter.stage, tag);
  const attributes = media.attributes(tag, given, before.attributes, true);
  if (!attributes && given.length > 0)
    throw new Unsupported(`Which picture "${[tag, ...given].join(' ')}" means depends on what is showing`);
  const saysPose = attributes && (attributes.length > 0 || given.length > 0 || media.has(tag) || !before.shown);
  const pose = saysPose ? ` ${media.pose(tag, attributes)}` : '';
  const mayHaveMoved = !before.shown && blocking.sprites.get(tag)?.placed;
  const position = placed ?? (mayHaveMoved ? before.position : undefined);
  if (mayHaveMoved && !position)
    chapter.differs(`${tag} stands where it last did, even if it has left the stage since`);
  chapter.stage = withSprite(chapter.stage, tag, { shown: true, attributes, position: placed ?? before.position });
  return `show ${media.spriteFolder(tag)}${pose}${position ? ` at ${position}` : ''}`;
}

export function pause(chapter: Chapter, scanner: Scanner): void {
  const source = scanner.rest();
  const seconds = numberIn(chapter.game.constants.get(source) ?? source) ?? -1;
  if (source && seconds < 0) throw new Unsupported('A story waits for a fixed number of seconds');
  chapter.write(source ? `wait ${seconds}` : 'wait');
  chapter.seen();
}
