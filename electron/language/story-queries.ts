import { debugQueries } from '../../shared/debug/queries.ts';
import { storyTestQueries } from '../../shared/playtest/story-tests/queries.ts';
import type { Diagnostic, Outline, TextMatches, TextSearch } from '../../shared/story/answers.ts';
import { stageQueries } from '../../shared/story/compiler/stage-queries.ts';
import { findText } from '../../shared/story/find-text.ts';
import { assetQueries } from '../../shared/story/queries/asset.ts';
import { castQueries } from '../../shared/story/queries/cast.ts';
import { graphQueries } from '../../shared/story/queries/graph.ts';
import { assistQueries } from '../../shared/story/queries/assist.ts';
import { patternQueries } from '../../shared/story/queries/pattern.ts';
import { toDoQueries } from '../../shared/story/queries/to-do.ts';
import { translationQueries } from '../../shared/story/queries/translation.ts';
import { voiceQueries } from '../../shared/story/queries/voice.ts';
import { mapQueries } from '../../shared/story/queries/map.ts';
import { searchQueries } from '../../shared/story/queries/search.ts';
import { structureQueries } from '../../shared/story/queries/structure.ts';
import type { Story } from '../../shared/story/story.ts';
import { proverQueries } from '../prover/queries.ts';
import { problemChanges, type ProblemChanges, type Problems } from './problems.ts';

const told = new WeakMap<Story, Problems>();

/** Questions about the story. The worker adds `version` to each answer. */
export const storyQueries = {
  diagnostics: (story: Story, file?: string): { diagnostics: Diagnostic[] } => ({
    diagnostics: story.diagnostics(file),
  }),
  /** Since it was last asked, since copying thousands of standing warnings out of the worker is slow. */
  problemChanges(story: Story): { changes: ProblemChanges } {
    const problems = Map.groupBy(story.diagnostics(), ({ file }) => file);
    const changes = problemChanges(told.get(story) ?? new Map(), problems);
    told.set(story, problems);
    return { changes };
  },
  outline: (story: Story): Outline => story.outline(),
  findText: (story: Story, search: TextSearch): TextMatches => findText(story, search),
  ...stageQueries,
  ...debugQueries,
  ...structureQueries,
  ...mapQueries,
  ...assetQueries,
  ...castQueries,
  ...searchQueries,
  ...toDoQueries,
  ...graphQueries,
  ...assistQueries,
  ...patternQueries,
  ...proverQueries,
  ...storyTestQueries,
  ...translationQueries,
  ...voiceQueries,
};
