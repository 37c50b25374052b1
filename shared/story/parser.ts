import { Language, Query, Parser as TreeSitter, type Tree } from 'web-tree-sitter';
import highlights from '../../grammars/story/src/highlights.json' with { type: 'json' };
import { isConflictMarker } from '../project/conflict-marker.ts';
import { splitId } from './ids.ts';
import { bareLine, MAX_LINE_LENGTH } from './lines.ts';
import type { ParsedLine, Prose, Span } from './nodes.ts';
import { brokenLine } from './syntax/broken-line.ts';
import { lookalikeIn } from './syntax/lookalikes.ts';
import { readLine } from './syntax/read-line.ts';
import { StandIn } from './syntax/stand-in.ts';
import { copyStatement, Mistake, type Syntax } from './syntax/tree.ts';

/** Highlighting a line that nests too deep, or is all mistakes, takes time by the square of its length. */
const MAX_HIGHLIGHTED_MISTAKE = 1000;
const REMEMBERED_LINES = 20_000;
/** Longer lines seldom come twice. */
const LONGEST_REMEMBERED = 40;
const BLANK: ParsedLine = { kind: 'blank', from: 0, to: 0 };

/** Whatever opens a line of prose, then words with nothing in them for the grammar to find. */
const PLAIN_PROSE = /^([ \t]*(?:[>+*]|[^\s:]+(?: \([^\s:]+\))?:) )([^\s\\{[][^\\{[]*)$/;

export interface Token extends Span {
  /** A capture of grammars/story/queries/highlights.scm. */
  // prettier-ignore
  type:
    | 'keyword' | 'speaker' | 'pose' | 'scene' | 'variable' | 'function' | 'asset' | 'constant' | 'string' | 'number'
    | 'operator' | 'punctuation' | 'markup' | 'escape' | 'comment' | 'heading' | 'id';
}

interface ParserFiles {
  /** Where web-tree-sitter.wasm is, unless it lies beside its script. */
  runtime?: string;
  /** grammars/story/story.wasm: its URL or its bytes. */
  grammar: string | Uint8Array;
}

/** Parses one line at a time, so that no line can spoil another. */
export class Parser {
  readonly #parser: TreeSitter;
  #highlights: Query | undefined;
  readonly #keywords: ReadonlySet<string>;
  readonly #recall = remembering((line) => this.#parse(line));
  readonly #recallOpening = remembering((opening) => this.#parse(`${opening}~`));
  readonly #recallSyntax = remembering((standIn) => this.#soundSyntax(standIn));

  private constructor(language: Language) {
    this.#parser = new TreeSitter().setLanguage(language);
    this.#keywords = new Set(language.types.join(' ').match(/\w+/g));
  }

  static async load({ runtime, grammar }: ParserFiles): Promise<Parser> {
    await TreeSitter.init(runtime === undefined ? undefined : { locateFile: () => runtime });
    return new Parser(await Language.load(grammar));
  }

  /** Takes a stored or a shown line. */
  parseLine(stored: string): ParsedLine {
    return this.parseShown(splitId(bareLine(stored)).shown);
  }

  /** Takes a line whose id and line end are off already. */
  parseShown(shown: string): ParsedLine {
    const line = trimEnd(shown);
    if (line === '') return BLANK;
    if (line.length > MAX_LINE_LENGTH) {
      const message = `This line is longer than ${MAX_LINE_LENGTH} characters. Split it into several.`;
      return brokenLine(line.slice(0, MAX_LINE_LENGTH), message);
    }
    return this.#parsePlainProse(line) ?? (line.length > LONGEST_REMEMBERED ? this.#parse(line) : this.#recall(line));
  }

  /** Where each field of a well-formed line stands. */
  syntaxOf(line: string): Syntax {
    return this.#withTree(line, copyStatement);
  }

  /** Sorted and apart. Plain prose has no token. */
  highlight(line: string): Token[] {
    const query = (this.#highlights ??= new Query(this.#parser.language!, highlights));
    if (line.length > MAX_HIGHLIGHTED_MISTAKE && this.parseLine(line).kind === 'broken') return [];
    return this.#withTree(line, (tree) => {
      const captures = query.captures(tree.rootNode);
      captures.sort((a, b) => a.node.startIndex - b.node.startIndex || a.patternIndex - b.patternIndex);
      const tokens: Token[] = [];
      for (const { name, node } of captures) {
        const [from, to] = [node.startIndex, node.endIndex];
        if (from < to && from >= (tokens.at(-1)?.to ?? 0)) tokens.push({ type: name as Token['type'], from, to });
      }
      return tokens;
    });
  }

  /** Most lines are plain words, which need only be set into what their opening parses to. */
  #parsePlainProse(line: string): ParsedLine | undefined {
    const match = PLAIN_PROSE.exec(line);
    if (!match) return undefined;
    const [from, to] = [match[1]!.length, line.length];
    const shape = this.#recallOpening(match[1]!);
    if (!('prose' in shape) || shape.prose[0]?.from !== from) return undefined;
    const prose: Prose = [{ kind: 'text', text: match[2]!, from, to }];
    if (shape.kind === 'narration') return { kind: 'narration', prose, from: shape.from, to };
    if (shape.kind !== 'dialogue') return { ...shape, prose, to };
    return { kind: 'dialogue', speaker: shape.speaker, pose: shape.pose, prose, from: shape.from, to };
  }

  #parse(line: string): ParsedLine {
    if (isConflictMarker(line)) return brokenLine(line);
    try {
      const standIn = new StandIn(line, this.#keywords);
      const syntax = this.#recallSyntax(standIn.text);
      if (syntax) return readLine(standIn.restore(syntax), line);
      const lookalike = lookalikeIn(line, (plain) => this.#withTree(plain, (tree) => !tree.rootNode.hasError));
      return brokenLine(line, lookalike?.message, lookalike?.span);
    } catch (error) {
      if (error instanceof Mistake) return brokenLine(line, error.message, error.span);
      throw error;
    }
  }

  #soundSyntax(line: string): Syntax | null {
    return this.#withTree(line, (tree) => (tree.rootNode.hasError ? null : copyStatement(tree)));
  }

  #withTree<Result>(line: string, read: (tree: Tree) => Result): Result {
    const tree = this.#parser.parse(line)!;
    try {
      return read(tree);
    } finally {
      tree.delete();
    }
  }
}

/** Scripts repeat themselves. */
function remembering<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size >= REMEMBERED_LINES) results.clear();
      results.set(text, (result = work(text)));
    }
    return result;
  };
}

/** Drops trailing spaces, but for one that is escaped. */
function trimEnd(line: string): string {
  const { length } = line.trimEnd();
  let backslashes = 0;
  while (line[length - 1 - backslashes] === '\\') backslashes++;
  return line.slice(0, length + (backslashes % 2));
}
