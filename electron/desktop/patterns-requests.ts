import type { patternsRequests } from '../../shared/contract/patterns.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import { MAX_LISTED } from '../../shared/contract/search.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Desk } from './desk.ts';
import { commitLargePlan } from './writer-change.ts';

export function patternsHandlers(desk: Desk): Handlers<typeof patternsRequests> {
  return {
    async previewPattern({ pattern, replacement }) {
      const { story, version } = desk.project;
      try {
        if (replacement === undefined) return await story.findPattern(pattern, MAX_LISTED);
        return await story.previewRewrite(pattern, replacement, MAX_LISTED);
      } catch (error) {
        if (error instanceof Refusal) return { version, mistake: error.message };
        throw error;
      }
    },
    async rewritePattern({ pattern, replacement, version }) {
      const { project } = desk;
      const rewrite = await project.story.rewritePattern(pattern, replacement);
      if (rewrite.version !== version) {
        throw new Refusal('Nothing was rewritten: the story changed after this preview. Look it over and try again.');
      }
      const replacements = rewrite.changes.map(({ edit }) => edit);
      await commitLargePlan(project, `Rewrite “${pattern}” as “${replacement}”`, { version, replacements });
      return rewrite.sites;
    },
  };
}
