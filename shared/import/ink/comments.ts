import type { Origin } from '../chapter-writer.ts';
import { COMMENT } from './script.ts';

interface Comment {
  line: number;
  text: string;
  standsAlone: boolean;
}

/** The author's comments, which inkjs drops. Each is handed out once. */
export class Comments {
  /** By file, last first. */
  readonly #left = new Map<string, Comment[]>();

  constructor(files: Map<string, string[]>) {
    for (const [file, lines] of files) {
      const text = lines.join('\n');
      const found: Comment[] = [];
      let [line, counted] = [1, 0];
      for (const { 0: comment, index } of text.matchAll(COMMENT)) {
        line += text.slice(counted, index).split('\n').length - 1;
        counted = index;
        const standsAlone = !text.slice(text.lastIndexOf('\n', index) + 1, index).trim();
        for (const [at, words] of comment
          .replace(/^\/[/*]+|\*\/$/g, '')
          .split('\n')
          .entries()) {
          if (/[^\s*=/-]/.test(words)) found.push({ line: line + at, text: words.trim(), standsAlone });
        }
      }
      this.#left.set(file, found.toReversed());
    }
  }

  /** All that are left up to a line. */
  upTo({ file, line }: Pick<Origin, 'file' | 'line'>): string[] {
    const left = this.#left.get(file)!;
    return texts(left.splice(left.findLastIndex((comment) => comment.line > line) + 1));
  }

  /** Those on a line and just above it. */
  beside({ file, line }: Origin): string[] {
    const left = this.#left.get(file)!;
    const from = left.findLastIndex((comment) => comment.line > line) + 1;
    let to = from + Number(left[from]?.line === line);
    for (let above = line - 1; left[to]?.line === above && left[to]!.standsAlone; above--) to++;
    return texts(left.splice(from, to - from));
  }
}

function texts(lastFirst: Comment[]): string[] {
  return lastFirst.toReversed().map(({ text }) => text);
}
