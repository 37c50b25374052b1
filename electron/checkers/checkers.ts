import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Checker } from '../../shared/contract/checkers.ts';
import type { Parser } from '../../shared/story/parser.ts';
import type { Problems } from '../language/problems.ts';
import type { Commit } from '../project/project-file.ts';
import { LIMITS, Reader, type Surroundings } from './reader.ts';

const TYPING_PAUSE_MS = 500;

/** A project's outside checkers. It has none until the app names them, and starts none until an edit needs it. */
export class Checkers extends EventEmitter<{ findings: []; notice: [string] }> {
  readonly #around: Surroundings;
  #readers: Reader[] = [];
  #pause?: NodeJS.Timeout;

  constructor(root: string, parser: Parser) {
    super();
    const changed = (): void => void this.emit('findings');
    this.#around = { root, parser, limits: LIMITS, changed, notice: (text) => this.emit('notice', text) };
  }

  use(checkers: readonly Checker[], limits = LIMITS): void {
    this.#around.limits = limits;
    const earlier = this.#readers;
    this.#readers = checkers.map(
      (checker) =>
        earlier.find((reader) => isDeepStrictEqual(reader.checker, checker)) ?? new Reader(checker, this.#around),
    );
    for (const reader of earlier) if (!this.#readers.includes(reader)) reader.close();
    this.emit('findings');
  }

  follow({ files, typing }: Commit): void {
    for (const reader of this.#readers) for (const change of files) reader.note(change);
    clearTimeout(this.#pause);
    const work = (): void => this.#readers.forEach((reader) => void reader.work());
    this.#pause = setTimeout(work, typing ? TYPING_PAUSE_MS : 0).unref();
  }

  /** Gives the checkers a short while to read what has changed. */
  async catchUp(): Promise<void> {
    await Promise.all(
      this.#readers.map(async (reader) => {
        const working = reader.work();
        if (!working || reader.isLate) return;
        const late = Promise.withResolvers<void>();
        const timer = setTimeout(() => {
          reader.isLate = true;
          late.resolve();
        }, this.#around.limits.waitMs);
        await Promise.race([working, late.promise]);
        clearTimeout(timer);
      }),
    );
  }

  /** All that they have found, or only what edits have caused. */
  findings(which: 'all' | 'caused' = 'all'): Problems {
    const found = this.#readers
      .flatMap((reader) => [...reader.readings.values()])
      .flatMap(({ all, inherited }) => (which === 'all' ? all : all.filter((one) => !inherited.includes(one))));
    return Map.groupBy(found, ({ file }) => file);
  }

  close(): void {
    this.removeAllListeners();
    this.use([]);
  }
}
