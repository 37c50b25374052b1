import type { Expression } from '../expressions.ts';
import type { Block } from './blocks.ts';
import type { Chapter } from './chapter.ts';
import { conditionOf } from './expression.ts';
import { merged, UNKNOWN_STAGE, type Stage } from './stage.ts';

export type Inside = (blocks: Block[]) => void;

/** Routes that part from one place and meet again below. */
export class Fork {
  readonly #chapter: Chapter;
  readonly #before: Stage;
  readonly #after: Stage[] = [];

  constructor(chapter: Chapter) {
    this.#chapter = chapter;
    this.#before = chapter.stage;
  }

  /** `write` tells whether play can get past the route. */
  route(write: () => boolean): void {
    this.#chapter.stage = this.#before;
    if (write()) this.#after.push(this.#chapter.stage);
  }

  /** `mayPassBy` tells whether play can take none of the routes. */
  meet(mayPassBy: boolean): void {
    if (mayPassBy) this.#after.push(this.#before);
    this.#chapter.stage = merged(this.#after);
    this.#chapter.runsOn = this.#after.length > 0;
  }
}

/** An `if` with its `elif`s and `else`. */
export function branches(chapter: Chapter, chain: Block[], inside: Inside): void {
  const fork = new Fork(chapter);
  for (const block of chain) {
    chapter.comments(block.comments.filter(Boolean));
    chapter.statement(block, () => {
      const [, keyword, source] = /^(if|elif|else)\s*([^]*)$/.exec(block.text)!;
      chapter.write(keyword === 'else' ? keyword : `${keyword} ${condition(chapter, source!, false).text}`);
      fork.route(() => chapter.filled(() => inside(block.children)));
    });
  }
  fork.meet(chain.at(-1)!.text !== 'else');
}

export function loop(chapter: Chapter, block: Block, source: string, inside: Inside): void {
  const name = chapter.game.places.newLabel(chapter.scene!, block, 'loop');
  const test = condition(chapter, source, false).text;
  const body = (): void => {
    inside(block.children);
    if (chapter.runsOn) chapter.write(`jump .${name}`);
  };
  chapter.write(`label ${name}`);
  const stage = (chapter.stage = UNKNOWN_STAGE);
  if (test === 'true') return body();
  chapter.write(`if ${test}`);
  chapter.nested(body);
  [chapter.stage, chapter.runsOn] = [stage, true];
}

export function condition(chapter: Chapter, source: string, standIn: boolean): Expression {
  return chapter.condition(() => conditionOf(source, chapter.scope), standIn);
}
