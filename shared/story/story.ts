import type { Hunk } from '../project/hunks.ts';
import type { Asset } from '../project/paths.ts';
import type { AssetUse, Diagnostic, Outline } from './answers.ts';
import type { Statement, StatementOf } from './nodes.ts';
import type { Parser } from './parser.ts';

export type ChapterUpdate =
  { file: string; text: string } | { file: string; hunks: readonly Hunk[] } | { file: string; removed: true };

export interface StoryUpdate {
  version?: number;
  start?: string;
  assets?: readonly Asset[];
  chapters?: readonly ChapterUpdate[];
}

/** One object for as long as the scene's text stays the same, so it can key a WeakMap. (Moves to section.ts.) */
export interface Scene {
  readonly name: string;
  readonly file: string;
  /** Of its `scene` line in the file, from 0. Add a statement's `line` to it. */
  readonly line: number;
  readonly id: string;
  readonly parameters: readonly string[];
  readonly labels: ReadonlySet<string>;
  readonly body: readonly Statement[];
}

// Also coming: section.ts `parseSections(parser, file, lines): Section[]` ({line, lines, statements, scene?}), no Story needed;
// walk.ts `flatten(statements): Statement[]`.
export declare class Story {
  constructor(parser: Parser);
  readonly version: number;
  readonly start: string | undefined;
  readonly assets: readonly Asset[];
  update(update: StoryUpdate): void;
  files(): string[];
  scenes(file?: string): Scene[];
  scene(name: string): Scene | undefined;
  /** The scene that holds a line, from 1. */
  sceneAt(file: string, line: number): Scene | undefined;
  character(name: string): StatementOf<'character'> | undefined;
  characters(): StatementOf<'character'>[];
  variable(name: string): StatementOf<'var'> | undefined;
  variables(): StatementOf<'var'>[];
  /** By `fileKey`. For sprites `name` is the folder; without a pose, its first picture. */
  asset(kind: Asset['kind'], name: string, pose?: string): Asset | undefined;
  /** The folder that `show NAME` and `NAME (POSE):` draw from. */
  spriteFolder(name: string): string;
  diagnostics(file?: string): Diagnostic[];
  outline(): Outline;
  assetUses(): AssetUse[];
}
