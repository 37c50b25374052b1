import { checkTranslation } from '../translation/checks.ts';
import { SourceLists } from '../translation/source-lists.ts';
import type { Source } from '../translation/sources.ts';
import { Translations } from '../translation/translations.ts';
import type { Diagnostic, Outline } from './answers.ts';
import { byPosition, firstDeclaration, firstFact, inStoryOrder } from './checks/check.ts';
import { spriteFolder } from './checks/unused-asset.ts';
import type { StatementOf } from './nodes.ts';
import { outlineOf } from './outline.ts';
import { Script, type ChapterUpdate, type ScriptUpdate } from './script.ts';
import type { Placed, Scene } from './section.ts';

export type { ChapterUpdate, Scene };

export interface StoryUpdate extends ScriptUpdate {
  version?: number;
  title?: string;
  language?: string;
  translations?: readonly ChapterUpdate[];
}

/** The model of a whole story: its script, what can be looked up in that, and its translations. */
export class Story extends Script {
  version = 0;
  title: string | undefined;
  readonly translations = new Translations();
  readonly #sourceLists = new SourceLists();
  #sources: (readonly Source[])[] | undefined;

  override update(update: StoryUpdate): void {
    const { version = this.version, title = this.title, chapters = [] } = update;
    if (chapters.length > 0 || title !== this.title) this.#sources = undefined;
    this.translations.update(update.language, update.translations ?? []);
    this.title = title;
    this.version = version;
    super.update(update);
  }

  override diagnostics(file?: string): Diagnostic[] {
    const translations = this.translations.files().filter((each) => (file ?? each) === each);
    return super.diagnostics(file).concat(...translations.map((each) => checkTranslation(this, each).sort(byPosition)));
  }

  scenes(file?: string): Scene[] {
    return this.sections(file)
      .map(({ scene }) => scene)
      .filter((scene) => scene !== undefined);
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

  outline(): Outline {
    return outlineOf({
      chapters: this.files().map((file) => ({ file, sections: this.sections(file) })),
      characters: this.#declarations('character'),
      variables: this.#declarations('var'),
      index: this.view.index,
    });
  }

  #declarations<Kind extends 'character' | 'var'>(kind: Kind): Placed<StatementOf<Kind>>[] {
    const { index } = this.view;
    const firsts = [...index.names(kind)].flatMap((name) => firstFact(index, kind, name) ?? []);
    return inStoryOrder(firsts).map(({ section, statement }) => ({
      section,
      statement: statement as StatementOf<Kind>,
    }));
  }
}
