import type { Handlers } from '../../shared/contract/request.ts';
import {
  type Found,
  MAX_LISTED,
  MAX_REPLACED,
  type Search,
  type searchRequests,
} from '../../shared/contract/search.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Project } from '../project/project.ts';
import type { Desk } from './desk.ts';
import { commitLargePlan, commitPlan } from './writer-change.ts';

export function searchHandlers(desk: Desk): Handlers<typeof searchRequests> {
  return {
    search: (search) => find(desk.project, search, MAX_LISTED),
    toDos: (limit) => desk.project.story.toDos(limit),
    replaceOne: ({ version, edit }) =>
      void commitPlan(desk.project, 'Replace a match', { version, replacements: [edit] }),
    async replaceAll(search) {
      const { project } = desk;
      const { version, matches, total } = await find(project, search, MAX_REPLACED);
      if (total > MAX_REPLACED) {
        const [count, limit] = [total.toLocaleString('en'), MAX_REPLACED.toLocaleString('en')];
        throw new Refusal(
          `Nothing was replaced: there are ${count} matches, and the limit is ${limit}. Narrow the search.`,
        );
      }
      const label = `Replace “${search.text}” with “${search.replacement}”`;
      await commitLargePlan(project, label, { version, replacements: matches.map(({ edit }) => edit) });
      return total;
    },
  };
}

function find(project: Project, search: Search, limit: number): Promise<Found & { version: number }> {
  const notes = project.files('note').map((file) => ({ file, lines: project.text(file)!.toJSON() }));
  return project.story.search(search, notes, limit);
}
