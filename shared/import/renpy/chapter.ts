import type { Parser } from '../../story/parser.ts';
import { ChapterWriter } from '../chapter-writer.ts';
import type { Report } from '../imported.ts';
import type { Block } from './blocks.ts';
import type { Game } from './game.ts';

/** The chapter of one Ren'Py script. */
export class Chapter extends ChapterWriter<Block> {
  readonly game: Game;

  constructor(parser: Parser, game: Game, report: Report) {
    super(parser, report);
    this.game = game;
  }

  protected override wholeSource(block: Block): string {
    return sourceOf(block);
  }
}

function sourceOf({ source, children }: Block): string {
  const inside = children.flatMap((child) => [
    ...child.comments.filter((comment) => comment && !child.source.includes(comment)).map((comment) => `# ${comment}`),
    sourceOf(child),
  ]);
  return [source, ...inside].join('\n');
}
