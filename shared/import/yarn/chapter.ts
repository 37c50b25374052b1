import type { Parser } from '../../story/parser.ts';
import { ChapterWriter } from '../chapter-writer.ts';
import { attempt, Unsupported } from '../unsupported.ts';
import { conditionOf } from './expression.ts';
import type { Game, Setting } from './game.ts';
import type { Guard, Node, Statement, Written } from './script.ts';

/** Writes the statements of a block. */
export type Inside = (body: Statement[]) => void;

/** The chapter of one Yarn script. */
export class Chapter extends ChapterWriter<Written> implements Setting {
  readonly game: Game;
  readonly parser: Parser;
  node: Node;
  picking = false;
  #labels = new Map<string, number>();

  constructor(parser: Parser, game: Game, node: Node) {
    super(parser, game.report);
    this.game = game;
    this.parser = parser;
    this.node = node;
  }

  override statement(origin: Written, translate: () => void): void {
    this.comments(this.scene && this.blockIsEmpty && !origin.comments[0] ? origin.comments.slice(1) : origin.comments);
    super.statement(origin, translate);
  }

  openScene(name: string): void {
    this.write(`scene ${name}`);
    this.#labels = new Map();
  }

  /** A label that the scene does not have yet. */
  label(word: string): string {
    const number = (this.#labels.get(word) ?? 0) + 1;
    this.#labels.set(word, number);
    return `${word}_${number}`;
  }

  /** A guard as a condition. */
  guard(guard: Guard, place: string, standIn: boolean): string {
    return this.condition(() => conditionOf(guard, place, this), standIn).text;
  }

  /** Writes a line that others stand under, so that something must take its place if it is too long or deep. */
  open(line: string, standIn: string): void {
    const failure = attempt(() => this.write(line));
    if (!(failure instanceof Unsupported)) return;
    this.differs(failure.message);
    this.write(standIn);
  }

  /** Writes one branch of an `if`, and tells whether play can get past it. No condition makes it the `else`. */
  branch(index: number, condition: string | undefined, body: () => void): boolean {
    const keyword = index === 0 ? 'if' : 'elif';
    this.open(condition === undefined ? 'else' : `${keyword} ${condition}`, `${keyword} false`);
    return this.filled(body);
  }
}
