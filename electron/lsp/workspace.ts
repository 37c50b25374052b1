import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { fileKey, kindOf, MANIFEST, type TextKind } from '../../shared/project/paths.ts';
import type { Diagnostic } from '../../shared/story/answers.ts';
import { atFile } from '../../shared/story/checks/check.ts';
import type { Parser } from '../../shared/story/parser.ts';
import type { Beside } from '../../shared/story/rename-beside.ts';
import { Story, type ChapterUpdate } from '../../shared/story/story.ts';
import { Catalogue } from '../../shared/translation/catalogue.ts';
import { problemChanges, type ProblemChanges, type Problems } from '../language/problems.ts';
import { unreadableProblem } from '../project/file-problems.ts';
import { Folder } from '../project/folder.ts';
import { readProject } from '../project/read-project.ts';
import { whyNot } from '../project/why-not.ts';

/** The nearest folder that holds a manifest, from this one upward. */
export function projectAround(path: string): string | undefined {
  // Editors write a drive's letter in either case, some of them in both, and a folder with or without a last slash.
  if (existsSync(join(path, MANIFEST))) return resolve(path).replace(/^[a-z]:/, (drive) => drive.toUpperCase());
  return dirname(path) === path ? undefined : projectAround(dirname(path));
}

/** One story as an editor has it: its open documents, over what is on disk. It never writes. */
export class Workspace {
  readonly root: string;
  readonly story: Story;
  /** Editors spell a URI in their own ways, so an open file keeps the one it came with. */
  readonly #open = new Map<string, { uri: string; text: string }>();
  #saved = new Map<string, string>();
  #unreadable: Diagnostic[] = [];
  #told: Problems = new Map();

  constructor(root: string, parser: Parser) {
    this.root = root;
    this.story = new Story(parser);
  }

  /** On macOS and Windows an editor may open a file under another letter case, or with its accents composed. */
  fileOf(uri: string): string {
    const file = relative(this.root, fileURLToPath(uri)).replaceAll(sep, '/');
    if (this.#saved.has(file) || this.#open.has(file)) return file;
    return [...this.#saved.keys()].find((saved) => fileKey(saved) === fileKey(file)) ?? file;
  }

  uriOf(file: string): string {
    return this.#open.get(file)?.uri ?? pathToFileURL(join(this.root, file)).href;
  }

  openText(file: string): string | undefined {
    return this.#open.get(file)?.text;
  }

  /** With no text, the document has been closed. */
  edit(uri: string, text?: string): void {
    const file = this.fileOf(uri);
    if (text === undefined) this.#open.delete(file);
    else this.#open.set(file, { uri, text });
    if (kindOf(file) !== 'manifest') this.story.update({ chapters: [this.#current(file)] });
  }

  readDisk(): void {
    try {
      const { manifest, chapters, assets, unreadable } = readProject(this.root);
      const before = this.#saved;
      // An editor drops the BOM when it opens a file, and counts columns without it.
      this.#saved = new Map(chapters.map(({ file, text }) => [file, text.replace(/^\uFEFF/, '')]));
      const changed = [...new Set([...before.keys(), ...this.#saved.keys()])].filter(
        (file) => before.get(file) !== this.#saved.get(file),
      );
      this.story.update({ start: manifest.start, assets, chapters: changed.map((file) => this.#current(file)) });
      this.#unreadable = unreadable.map(unreadableProblem);
    } catch (error) {
      this.#unreadable = [atFile(MANIFEST, 'syntax', whyNot(`read ${MANIFEST}`, error).message)];
    }
  }

  /** As they are on disk, since an editor does not send them here. */
  beside(): Beside {
    const folder = new Folder(this.root);
    const read = (kind: TextKind): { file: string; text: string }[] =>
      folder.list().flatMap((file) => (kindOf(file) === kind ? { file, text: folder.readText(file) } : []));
    return { catalogues: read('translation').map(({ file, text }) => new Catalogue(file, text)), tests: read('test') };
  }

  /** Since it was last asked. */
  problemChanges(): ProblemChanges {
    const before = this.#told;
    this.#told = Map.groupBy([...this.#unreadable, ...this.story.diagnostics()], ({ file }) => file);
    return problemChanges(before, this.#told);
  }

  problemsIn(file: string): Diagnostic[] {
    return this.#told.get(file) ?? [];
  }

  #current(file: string): ChapterUpdate {
    const text = this.openText(file) ?? this.#saved.get(file);
    return text === undefined ? { file, removed: true } : { file, text };
  }
}
