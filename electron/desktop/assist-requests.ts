import type { assistRequests } from '../../shared/contract/assist.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import { stemOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Desk } from './desk.ts';
import { commitPlan } from './writer-change.ts';

export function assistHandlers(desk: Desk): Handlers<typeof assistRequests> {
  return {
    completions: (cursor) => desk.project.story.completions(cursor),
    hover: async (cursor) => (await desk.project.story.hover(cursor)).hover,
    nameAt: async (cursor) => (await desk.project.story.nameAt(cursor)).name,
    definitions: async (cursor) => (await desk.project.story.definitions(cursor)).definitions,
    folds: async ({ file }) => (await desk.project.story.folds(file)).folds,
    async fixes({ file, line }) {
      const { fixes } = await desk.project.story.fixes(file, line);
      return fixes.map(({ title, diagnostic: { from, to, message } }) => ({ file, line, from, to, message, title }));
    },
    async applyFix({ file, line, from, title }) {
      const { project } = desk;
      const { version, fixes } = await project.story.fixes(file, line);
      const fix = fixes.find((each) => each.title === title && each.diagnostic.from === from);
      if (!fix) throw new Refusal('The line has changed since that fix was offered. Look at it again.');
      commitPlan(project, title, { version, replacements: fix.replacements, edits: fix.patches });
    },
    async formatChapter({ file }) {
      const { project } = desk;
      const plan = await project.story.formatted(file);
      if (plan.edits.length > 0) commitPlan(project, `Format ${stemOf(file)}`, plan);
      return plan.edits.length > 0;
    },
  };
}
