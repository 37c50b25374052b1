import { applyHunks, splitLines, type Hunk } from '../project/hunks.ts';
import { compareFiles, MANIFEST, type Asset } from '../project/paths.ts';
import type { Diagnostic } from './answers.ts';
import { AssetShelf, type AssetRole } from './assets.ts';
import { byPosition, Lookup, toDiagnostic } from './checks/check.ts';
import type { Finding, StoryView } from './checks/check.ts';
import { SECTION_CHECKS, STORY_CHECKS } from './checks/index.ts';
import { sectionsLackingAssets } from './checks/missing-asset.ts';
import { NameIndex } from './name-index.ts';
import type { Parser } from './parser.ts';
import { parseSections, type Section } from './section.ts';

export type ChapterUpdate =
  { file: string; text: string } | { file: string; hunks: readonly Hunk[] } | { file: string; removed: true };

export interface ScriptUpdate {
  start?: string;
  assets?: readonly Asset[];
  /** In stored text. */
  chapters?: readonly ChapterUpdate[];
}

/** A story's chapters. An update only takes note; a question then parses and checks what has changed. */
export class Script {
  readonly parser: Parser;
  readonly #view: StoryView = { index: new NameIndex(), assets: new AssetShelf([]), start: undefined };
  readonly #lines = new Map<string, readonly string[]>();
  readonly #sections = new Map<string, Section[]>();
  readonly #unparsed = new Set<string>();
  /** Of each chapter that was parsed since, the sections that the index has. */
  readonly #unindexed = new Map<string, readonly Section[]>();
  readonly #unchecked = new Set<Section>();
  /** Only of the sections that have any. */
  readonly #findings = new Map<Section, Finding[]>();
  #files: string[] | undefined;

  constructor(parser: Parser) {
    this.parser = parser;
  }

  get start(): string | undefined {
    return this.#view.start;
  }

  get assets(): readonly Asset[] {
    return this.#view.assets.all;
  }

  /** By `fileKey`. For a sprite `name` is the folder, and no pose means its resting one. */
  asset(kind: AssetRole, name: string, pose?: string): Asset | undefined {
    return this.#view.assets.find(kind, name, pose);
  }

  /** The index and the shelf, with every chapter parsed. */
  get view(): StoryView {
    for (const file of this.#unparsed) this.#parse(file);
    for (const [file, before] of this.#unindexed) this.#index(file, before);
    return this.#view;
  }

  update({ start = this.start, assets, chapters = [] }: ScriptUpdate): void {
    this.#view.start = start?.normalize();
    if (assets && !this.#view.assets.holds(assets)) {
      this.#view.assets = new AssetShelf(assets);
      for (const section of [...this.#findings.keys(), ...sectionsLackingAssets(this.#view)])
        this.#unchecked.add(section);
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
    if (file === undefined) return ([] as Section[]).concat(...this.files().map((each) => this.sections(each)));
    if (this.#unparsed.has(file)) this.#parse(file);
    return this.#sections.get(file) ?? [];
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
    for (const diagnostic of local.concat(...STORY_CHECKS.map((check) => check(view)))) {
      if (!byFile.get(diagnostic.file)?.push(diagnostic)) byFile.set(diagnostic.file, [diagnostic]);
    }
    const files = file === undefined ? new Set([MANIFEST, ...this.files(), ...byFile.keys()]) : [file];
    return [...files].flatMap((each) => byFile.get(each)?.sort(byPosition) ?? []);
  }

  #check(section: Section): Finding[] {
    const look = new Lookup(section, this.#view);
    for (const check of SECTION_CHECKS) check(look);
    return look.findings;
  }

  #parse(file: string): void {
    const [lines, before = []] = [this.#lines.get(file), this.#sections.get(file)];
    if (lines) this.#sections.set(file, parseSections(this.parser, file, lines, before));
    else this.#sections.delete(file);
    this.#unparsed.delete(file);
    if (!this.#unindexed.has(file)) this.#unindexed.set(file, before);
  }

  #index(file: string, before: readonly Section[]): void {
    this.#unindexed.delete(file);
    const removed = new Set(before);
    const added = this.sections(file).filter((section) => !removed.delete(section));
    for (const section of [...this.#view.index.replace(file, [...removed], added), ...added])
      this.#unchecked.add(section);
    for (const section of removed) {
      this.#unchecked.delete(section);
      this.#findings.delete(section);
    }
  }
}
