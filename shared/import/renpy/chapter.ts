import type { Parser } from '../../story/parser.ts';
import { ChapterWriter } from '../chapter-writer.ts';
import type { Report } from '../imported.ts';
import type { Block } from './blocks.ts';
import type { Character } from './cast.ts';
import type { Game } from './game.ts';
import { UNKNOWN_STAGE } from './stage.ts';
import type { Scope } from './values.ts';

/** The chapter of one Ren'Py script. */
export class Chapter extends ChapterWriter<Block> {
  readonly game: Game;
  stage = UNKNOWN_STAGE;
  /** Who said the last line, and whether it ended in a space, for `extend`. */
  speaker: Character | undefined;
  endsInSpace = false;
  /** The id under which the recording for the next line is kept. */
  voice: string | undefined;
  /** What parts the lines of a triple-quoted string. */
  paragraphBreak = /\n\s*\n/;

  constructor(parser: Parser, game: Game, report: Report) {
    super(parser, report);
    this.game = game;
  }

  get scope(): Scope {
    return this.game.variables.scope(this.scene);
  }

  /**
   * For a transition or a clip that plays otherwise wherever it is used. It is one thing to mend, so it is reported
   * once. Gives the comment that marks each use.
   */
  differsEverywhere(thing: string, mark: string, reason: string): string {
    if (!this.game.reported.has(thing)) this.differs(`${reason}, here and on each line marked "${mark}"`);
    this.game.reported.add(thing);
    return ` // ${mark.replace(/\s+/g, ' ')}`;
  }

  /** The reader has seen the picture as it stands. */
  seen(): void {
    if (this.stage.unseen !== null) this.stage = { ...this.stage, unseen: null };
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
