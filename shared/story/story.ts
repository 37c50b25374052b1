import { applyHunks, splitLines, type Hunk } from '../project/hunks.ts';
import { compareFiles, MANIFEST, type Asset } from '../project/paths.ts';
import { checkTranslation } from '../translation/checks.ts';
import { SourceLists } from '../translation/source-lists.ts';
import type { Source } from '../translation/sources.ts';
import { Translations } from '../translation/translations.ts';
import type { Diagnostic, Outline } from './answers.ts';
import { AssetShelf, type AssetRole } from './assets.ts';
import { firstDeclaration, firstFact, inStoryOrder, Lookup, toDiagnostic } from './checks/check.ts';
import type { Finding, StoryView } from './checks/check.ts';
import { SECTION_CHECKS, STORY_CHECKS } from './checks/index.ts';
import { spriteFolder } from './checks/unused-asset.ts';
import { NameIndex } from './name-index.ts';
import type { StatementOf } from './nodes.ts';
import { outlineOf } from './outline.ts';
import type { Parser } from './parser.ts';
import { parseSections, type Placed, type Scene, type Section } from './section.ts';

export type { Scene };

export type ChapterUpdate =
  { file: string; text: string } | { file: string; hunks: readonly Hunk[] } | { file: string; removed: true };

export interface StoryUpdate {
  version?: number;
  start?: string;
  title?: string;
  language?: string;
  assets?: readonly Asset[];
  /** In stored text. */
  chapters?: readonly ChapterUpdate[];
  translations?: readonly ChapterUpdate[];
}

/** The model of a whole story. An update only takes note; a question then parses and checks what has changed. */
export class Story {
  version = 0;
  title: string | undefined;
  readonly parser: Parser;
  readonly translations = new Translations();
  readonly #view: StoryView = { index: new NameIndex(), assets: new AssetShelf([]), start: undefined };
  readonly #lines = new Map<string, readonly string[]>();
  readonly #sections = new Map<string, Section[]>();
  readonly #unparsed = new Set<string>();
  readonly #unchecked = new Set<Section>();
  /** Only of the sections that have any. */
  readonly #findings = new Map<Section, Finding[]>();
  #files: string[] | undefined;
  readonly #sourceLists = new SourceLists();
  #sources: (readonly Source[])[] | undefined;

  constructor(parser: Parser) {
    this.parser = parser;
  }

  get start(): string | undefined {
    return this.#view.start;
  }

  get assets(): readonly Asset[] {
    return this.#view.assets.all;
  }

  /** The index and the shelf, with every chapter parsed. */
  get view(): StoryView {
    for (const file of this.#unparsed) this.#parse(file);
    return this.#view;
  }

  update(update: StoryUpdate): void {
    const { version = this.version, start = this.start, title = this.title, assets, chapters = [] } = update;
    if (chapters.length > 0 || title !== this.title) this.#sources = undefined;
    this.translations.update(update.language, update.translations ?? []);
    this.title = title;
    this.version = version;
    this.#view.start = start?.normalize();
    if (assets && !this.#view.assets.holds(assets)) {
      this.#view.assets = new AssetShelf(assets);
      for (const sections of this.#sections.values()) for (const section of sections) this.#unchecked.add(section);
    }
    for (const chapter of chapters) {
      const { file } = chapter;
      const before = this.#lines.get(file);
      if ('removed' in chapter) this.#lines.delete(file);
      else if ('text' in chapter) this.#lines.set(file, splitLines(chapter.text));
      else this.#lines.set(file, applyHunks(before ?? [], chapter.hunks));
      if (!before || 'removed' in chapter) this.#files = undefined;
      this.#unparsed.add(file);
    }
  }

  files(): readonly string[] {
    return (this.#files ??= [...this.#lines.keys()].sort(compareFiles));
  }

  /** A chapter's stored lines. */
  lines(file: string): readonly string[] | undefined {
    return this.#lines.get(file);
  }

  /** Of one chapter, which parses no other, or of them all. */
  sections(file?: string): readonly Section[] {
    if (file === undefined) return this.files().flatMap((each) => this.sections(each));
    if (this.#unparsed.has(file)) this.#parse(file);
    return this.#sections.get(file) ?? [];
  }

  scenes(file?: string): Scene[] {
    return this.sections(file).flatMap(({ scene }) => scene ?? []);
  }

  scene(name: string): Scene | undefined {
    const facts = inStoryOrder(this.view.index.facts('scene', name.normalize()));
    return facts.find(({ statement }) => statement.line === 0)?.section.scene;
  }

  /** The scene that holds a line, from 1. */
  sceneAt(file: string, line: number): Scene | undefined {
    return this.sections(file).findLast((section) => section.line < line)?.scene;
  }

  character(name: string): StatementOf<'character'> | undefined {
    return firstDeclaration(this.view.index, 'character', name);
  }

  characters(): StatementOf<'character'>[] {
    return this.#declarations('character').map(({ statement }) => statement);
  }

  variable(name: string): StatementOf<'var'> | undefined {
    return firstDeclaration(this.view.index, 'var', name);
  }

  variables(): StatementOf<'var'>[] {
    return this.#declarations('var').map(({ statement }) => statement);
  }

  /** By `fileKey`. For a sprite `name` is the folder, and no pose means its resting one. */
  asset(kind: AssetRole, name: string, pose?: string): Asset | undefined {
    return this.#view.assets.find(kind, name, pose);
  }

  /** The folder that `show NAME` and `NAME (POSE):` draw from. */
  spriteFolder(name: string): string {
    return spriteFolder(name, this.view);
  }

  /** All that there is to translate. */
  sources(): readonly Source[] {
    return this.sourcesBySection().flat();
  }

  sourcesBySection(): readonly (readonly Source[])[] {
    return (this.#sources ??= this.#sourceLists.of(this.sections(), this.title));
  }

  /** Of one file or of all, in story order. */
  diagnostics(file?: string): Diagnostic[] {
    const view = this.view;
    for (const section of this.#unchecked) {
      if (file !== undefined && section.file !== file) continue;
      view.index.dropDependencies(section);
      const findings = this.#check(section);
      if (findings.length > 0) this.#findings.set(section, findings);
      else this.#findings.delete(section);
      this.#unchecked.delete(section);
    }
    const local = [...this.#findings].flatMap(([section, all]) => all.map((each) => toDiagnostic(section, each)));
    const byFile = new Map<string, Diagnostic[]>();
    const inTranslations = this.translations
      .files()
      .flatMap((each) => ((file ?? each) === each ? checkTranslation(this, each) : []));
    for (const diagnostic of local.concat(...STORY_CHECKS.map((check) => check(view)), inTranslations)) {
      if (!byFile.get(diagnostic.file)?.push(diagnostic)) byFile.set(diagnostic.file, [diagnostic]);
    }
    const files = file === undefined ? new Set([MANIFEST, ...this.files(), ...byFile.keys()]) : [file];
    return [...files].flatMap((each) => byFile.get(each)?.sort((a, b) => a.line - b.line || a.from - b.from) ?? []);
  }

  outline(): Outline {
    return outlineOf({
      chapters: this.files().map((file) => ({ file, sections: this.sections(file) })),
      characters: this.#declarations('character'),
      variables: this.#declarations('var'),
      index: this.#view.index,
    });
  }

  #check(section: Section): Finding[] {
    const look = new Lookup(section, this.#view);
    for (const check of SECTION_CHECKS) check(look);
    return look.findings;
  }

  #declarations<Kind extends 'character' | 'var'>(kind: Kind): Placed<StatementOf<Kind>>[] {
    const { index } = this.view;
    const firsts = [...index.names(kind)].flatMap((name) => firstFact(index, kind, name) ?? []);
    return inStoryOrder(firsts).map(({ section, statement }) => ({
      section,
      statement: statement as StatementOf<Kind>,
    }));
  }

  #parse(file: string): void {
    const [lines, before = []] = [this.#lines.get(file), this.#sections.get(file)];
    const after = lines ? parseSections(this.parser, file, lines, before) : [];
    if (lines) this.#sections.set(file, after);
    else this.#sections.delete(file);
    this.#unparsed.delete(file);

    const removed = new Set(before);
    const added = after.filter((section) => !removed.delete(section));
    for (const section of [...this.#view.index.replace([...removed], added), ...added]) this.#unchecked.add(section);
    for (const section of removed) {
      this.#unchecked.delete(section);
      this.#findings.delete(section);
    }
  }
}
