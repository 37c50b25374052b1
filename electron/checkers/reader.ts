import { join } from 'node:path';
import type { Text } from '@codemirror/state';
import type { Checker } from '../../shared/contract/checkers.ts';
import type { FileKind } from '../../shared/project/paths.ts';
import type { Diagnostic } from '../../shared/story/answers.ts';
import type { Parser } from '../../shared/story/parser.ts';
import { newsIn } from '../channel/ledger.ts';
import type { FileChange } from '../project/project-file.ts';
import { offer } from './offer.ts';
import { onlyProse } from './only-prose.ts';
import { readPublished } from './published.ts';
import type { Server } from './server.ts';

export const LIMITS = { waitMs: 1500, answerMs: 20_000, idleMs: 300_000, firstRestMs: 2000 };
const MAX_REST_MS = 600_000;
const MAX_TEXT_LENGTH = 1_000_000;

const LANGUAGES: Record<Checker['reads'], Partial<Record<FileKind, string>>> = {
  prose: { chapter: 'plaintext', note: 'markdown' },
  theme: { theme: 'css' },
};

export interface Surroundings {
  root: string;
  parser: Parser;
  limits: typeof LIMITS;
  changed(): void;
  notice(text: string): void;
}

interface Reading {
  all: Diagnostic[];
  /** Those that stood before the checker first saw an edit of the file. No write is to blame for them. */
  inherited: Diagnostic[];
}

/** One checker at work in one project: the files that it has yet to read, and what it found in the others. */
export class Reader {
  readonly checker: Checker;
  readonly readings = new Map<string, Reading>();
  /** A write has waited for it in vain, so none waits again until it has caught up. */
  isLate = false;
  readonly #around: Surroundings;
  readonly #unread = new Map<string, { kind: FileKind; before?: Text; after: Text }>();
  #server?: Server;
  #working?: Promise<void>;
  #idle?: NodeJS.Timeout;
  #failures = 0;
  #restsUntil = 0;
  #isClosed = false;

  constructor(checker: Checker, around: Surroundings) {
    this.checker = checker;
    this.#around = around;
  }

  note(change: FileChange): void {
    const { file, from = file, kind } = change;
    if (!LANGUAGES[this.checker.reads][kind]) return;
    const [reading, before, after] = [this.readings.get(from), (this.#unread.get(from) ?? change).before, change.after];
    const isReadable = after && after.length <= MAX_TEXT_LENGTH;
    this.#unread.delete(from);
    if (isReadable) this.#unread.set(file, { kind, before, after });
    if (reading && (!isReadable || from !== file)) {
      this.readings.delete(from);
      this.#around.changed();
    }
  }

  /** Never rejects. Undefined when there is nothing to wait for. */
  work(): Promise<void> | undefined {
    if (this.#working || this.#unread.size === 0 || Date.now() < this.#restsUntil) return this.#working;
    clearTimeout(this.#idle);
    return (this.#working = this.#readAll()
      .catch((error: Error) => this.#fail(error))
      .finally(() => {
        [this.#working, this.isLate] = [undefined, this.isLate && this.#failures > 0];
        this.#idle = setTimeout(() => this.#server?.stop(), this.#around.limits.idleMs).unref();
      }));
  }

  close(): void {
    this.#isClosed = true;
    this.#unread.clear();
    this.#server?.stop();
  }

  async #readAll(): Promise<void> {
    const launch = offer(this.checker, this.#around.root);
    if ('lack' in launch) return this.#forget();
    const { Server } = await import('./server.ts');
    if (this.#isClosed) return;
    if (!this.#server?.isRunning) this.#server = new Server(launch, this.#around.root);
    // The loop also meets the entries that are added while it runs.
    for (const [file, { kind, before, after }] of this.#unread) {
      this.#unread.delete(file);
      const reading = this.readings.get(file) ?? { all: [], inherited: [] };
      const isFirst = !this.readings.has(file);
      this.readings.set(file, reading);
      if (isFirst && before && before.length <= MAX_TEXT_LENGTH)
        await this.#read(file, kind, before, (found) => (reading.inherited = found));
      await this.#read(file, kind, after, (found) => {
        const news = new Set(newsIn(found, reading.inherited, reading.inherited));
        [reading.all, reading.inherited] = [found, found.filter((one) => !news.has(one))];
        this.#around.changed();
      });
    }
    this.#failures = 0;
  }

  async #read(file: string, kind: FileKind, text: Text, hear: (found: Diagnostic[]) => void): Promise<void> {
    const { root, parser, limits } = this.#around;
    const { name, reads } = this.checker;
    const lines = kind === 'chapter' ? await onlyProse(text, parser) : text.toJSON();
    await this.#server!.check(join(root, file), LANGUAGES[reads][kind]!, lines.join('\n'), limits.answerMs, (items) =>
      hear(readPublished(items, name, file, lines)),
    );
  }

  #fail({ message }: Error): void {
    if (this.#isClosed) return;
    this.#forget();
    this.#restsUntil = Date.now() + Math.min(this.#around.limits.firstRestMs * 2 ** this.#failures, MAX_REST_MS);
    if (this.#failures++ > 0) return;
    this.#around.notice(
      `The checker ${this.checker.name} failed (${message.slice(0, 100)}). ` +
        'It will be tried again after a later edit, unless you switch it off in Settings.',
    );
  }

  /** Findings that can no longer be kept current are worse than none. */
  #forget(): void {
    this.#server?.stop();
    this.#unread.clear();
    if (this.readings.size === 0) return;
    this.readings.clear();
    this.#around.changed();
  }
}
