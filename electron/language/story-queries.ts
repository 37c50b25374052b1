import type { AssetUse, Diagnostic, Outline, TextMatches, TextSearch } from '../../shared/story/answers.ts';
import { stageQueries } from '../../shared/story/compiler/stage-queries.ts';
import { findText } from '../../shared/story/find-text.ts';
import type { Story } from '../../shared/story/story.ts';

/** Questions about the whole story, which wait until it is all parsed. The worker adds `version` to each answer. */
export const storyQueries = {
  diagnostics: (story: Story, file?: string): { diagnostics: Diagnostic[] } => ({
    diagnostics: story.diagnostics(file),
  }),
  outline: (story: Story): Outline => story.outline(),
  assetUses: (story: Story): { assets: AssetUse[] } => ({ assets: story.assetUses() }),
  findText: (story: Story, search: TextSearch): TextMatches => findText(story, search),
  ...stageQueries,
};

/** Questions that need only one chapter, so they are answered while the others are still being parsed. */
export const chapterQueries = {
  syntaxErrors: (story: Story, file: string): { diagnostics: Diagnostic[] } => ({
    diagnostics: story.syntaxErrors(file),
  }),
};
