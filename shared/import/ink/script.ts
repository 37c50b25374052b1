import { Compiler, CompilerOptions } from 'inkjs/full';
import { fileKey } from '../../project/paths.ts';
import { Refusal } from '../../refusal.ts';
import type { Origin } from '../chapter-writer.ts';
import type { Source } from '../imported.ts';
import type { Node, ParsedStory } from './hierarchy.ts';

const MAX_INCLUDES = 2000;
const MAX_BRACKETS = 10;
const MAX_WEAVE = 30;
const INCLUDE = /^[ \t]*INCLUDE[ \t]+(.*\S)/gm;
export const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

/** An ink story as inkjs's compiler understands it. None of it is played. */
export class Script {
  readonly story: ParsedStory;
  readonly main: string;
  /** The lines of the main file and of those that it includes. */
  readonly files = new Map<string, string[]>();
  readonly #source: Source;
  #byKey: Map<string, string> | undefined;
  /** By the name that an INCLUDE gives. */
  readonly #included = new Map<string, string>();

  constructor(source: Source) {
    this.#source = source;

    this.main = source.entry ?? this.#findMain();
    this.story = this.#compile();
  }

  originOf(node: Node): Origin {
    const { fileName, startLineNumber: line = 1 } = node.debugMetadata ?? {};
    const file = this.#included.get(fileName ?? '') ?? this.main;
    return { file, line, source: this.files.get(file)![line - 1] ?? '' };
  }

  #findMain(): string {
    const scripts = this.#source.files.filter((file) => /\.ink$/i.test(file));
    const included = new Set(
      scripts.flatMap((file) =>
        [...this.#source.read(file).replace(COMMENT, '').matchAll(INCLUDE)].map(([, name]) => this.#find(name!, file)),
      ),
    );
    const [main = scripts[0], ...others] = scripts.filter((file) => !included.has(file));
    if (!main) throw new Refusal('There is no ink script (.ink) there. Give the source, not the compiled .json.');
    if (others.length === 0) return main;
    throw new Refusal(`There are several ink stories there: ${[main, ...others].join(', ')}. Give the file of one.`);
  }

  #find(name: string, beside: string): string | undefined {
    const path = beside.split('/').slice(0, -1);
    for (const part of name.split(/[\\/]/)) {
      if (part === '..' && path.length > 0) path.pop();
      else if (part !== '.') path.push(part);
    }
    const file = path.join('/');
    // A story that was written on Windows or macOS may name its files in another letter case.
    this.#byKey ??= new Map([fileKey, String].flatMap((keyOf) => this.#source.files.map((one) => [keyOf(one), one])));
    return this.#byKey.get(file) ?? this.#byKey.get(fileKey(file));
  }

  #load(file: string): string {
    const text = this.#source.read(file).replace(/\r\n?/g, '\n');
    checkNesting(file, text);
    this.files.set(file, text.split('\n'));
    return text;
  }

  #compile(): ParsedStory {
    let refusal: unknown;
    let includes = 0;
    const include = (name: string): string => {
      const file = this.#find(name, this.main);
      if (!file) throw new Refusal(`The story includes ${name}, which is not in its folder. Put it there.`);
      if (++includes > MAX_INCLUDES)
        throw new Refusal(`The story has over ${MAX_INCLUDES} includes. Merge some files.`);
      this.#included.set(name, file);
      return this.#load(file);
    };
    const options = new CompilerOptions(this.main, [], false, () => undefined, {
      ResolveInkFilename: (name) => name,
      LoadInkFileContents(name) {
        try {
          return refusal ? '' : include(name);
        } catch (error) {
          // inkjs would bury it in a message of its own.
          refusal = error;
          return '';
        }
      },
    });
    const compiler = new Compiler(this.#load(this.main), options);
    let failure: string | undefined;
    try {
      compiler.Compile();
    } catch (error) {
      failure = `${this.main}: ${error instanceof RangeError ? 'It nests too deep' : String(error)}`;
    }
    if (refusal) throw refusal;
    failure =
      compiler.errors[0]?.replace(/^ERROR: (?:'(.*?)' line (\d+):)?/, (_, file, line) =>
        file ? `${file}:${line}:` : `${this.main}: `,
      ) ?? failure;
    if (failure) throw new Refusal(`${failure.replace(/\.$/, '')}. Correct the story so that ink compiles it.`);
    return compiler.parsedStory;
  }
}

/** inkjs's parser backtracks, so each level of brackets multiplies its time. */
function checkNesting(file: string, text: string): void {
  let braces = 0;
  const code = text.replace(COMMENT, (comment) => comment.replace(/.+/g, '')).replace(/\\./g, '');
  for (const [index, line] of code.split('\n').entries()) {
    let [brackets, deepest] = [0, 0];
    for (const [mark] of line.matchAll(/[{}()]/g)) {
      if ('{}'.includes(mark)) braces = Math.max(0, braces + (mark === '{' ? 1 : -1));
      else brackets = Math.max(0, brackets + (mark === '(' ? 1 : -1));
      deepest = Math.max(deepest, braces, brackets);
    }
    const bullets = /^[\s*+-]*/.exec(line)![0].match(/[*+]/g)?.length ?? 0;
    if (deepest > MAX_BRACKETS || bullets > MAX_WEAVE) {
      throw new Refusal(
        `${file}:${index + 1}: Brackets nest at most ${MAX_BRACKETS} deep, and choices ${MAX_WEAVE}. Move the inner part to a knot or function.`,
      );
    }
  }
}
