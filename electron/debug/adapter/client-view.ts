import { basename, relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { DebugProtocol } from '@vscode/debugprotocol';
import type { Location } from '../../../shared/story/answers.ts';
import { realPathOf } from '../../project/real-path.ts';

/** How a client spells places: by path or URI, and counting from 0 or 1. */
export class ClientView {
  readonly #dir: string;
  readonly #client: Partial<DebugProtocol.InitializeRequestArguments>;
  readonly #lineShift: number;

  constructor(dir: string, client: Partial<DebugProtocol.InitializeRequestArguments>) {
    this.#dir = resolve(dir);
    this.#client = client;
    this.#lineShift = client.linesStartAt1 === false ? 1 : 0;
  }

  /** The client may have reached the project through a link. A new chapter may not be on disk yet. */
  fileOf(path: string): string {
    const full = resolve(this.#dir, path.startsWith('file:') ? fileURLToPath(path) : path);
    return relative(realPathOf(this.#dir), realPathOf(full)).replaceAll(sep, '/');
  }

  lineOf(clientLine: number): number {
    return clientLine + this.#lineShift;
  }

  spell({ file, line }: Location): { source: DebugProtocol.Source; line: number; column: number } {
    const path = resolve(this.#dir, file);
    return {
      source: { name: basename(file), path: this.#client.pathFormat === 'uri' ? pathToFileURL(path).href : path },
      line: line - this.#lineShift,
      column: this.#client.columnsStartAt1 === false ? 0 : 1,
    };
  }
}
