import type { Handlers } from '../../shared/contract/request.ts';
import type { structureRequests } from '../../shared/contract/structure.ts';
import { stemOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { isFile } from '../../shared/story/references.ts';
import type { Revision } from '../../shared/story/rename.ts';
import { toName } from '../../shared/story/spelling.ts';
import type { StoryClient } from '../language/story-client.ts';
import { editsOfRevision } from '../project/revisions.ts';
import { storyTests } from '../prover/story-tests.ts';
import type { Desk } from './desk.ts';
import { commitLargePlan, commitPlan } from './writer-change.ts';

const FEW_FILES = 3;

export function structureHandlers(desk: Pick<Desk, 'project'>): Handlers<typeof structureRequests> {
  async function revise<Planned extends Revision & { version: number }>(
    label: string,
    plan: (story: StoryClient) => Planned | Promise<Planned>,
  ): Promise<Planned> {
    const { project } = desk;
    const planned = await plan(project.story);
    const edits = editsOfRevision(project, planned);
    const commit = edits.length > FEW_FILES ? commitLargePlan : commitPlan;
    if (edits.length > 0) await commit(project, label, { version: planned.version, edits });
    return planned;
  }

  return {
    references: ({ target }) => desk.project.story.references(target),
    async rename({ target, to, at }) {
      if (!to.trim()) throw new Refusal('Type a name.');
      const name = isFile(target) || to === target.name ? to.trim().normalize() : toName(to);
      await revise(`Rename ${target.name} to ${name}`, (story) =>
        story.renamed(target, name, at, storyTests(desk.project)),
      );
      return { name };
    },
    addScene: async (wish) => (await revise('Add a scene', (story) => story.addScene(wish))).place,
    moveScene: async (move) => (await revise(`Move scene ${move.scene.name}`, (story) => story.moveScene(move))).place,
    async setStart({ name }) {
      await revise(`Start at ${name}`, () => ({ version: desk.project.version, edits: [], start: name }));
    },
    newChapter: async (wish) => (await revise('Add a chapter', (story) => story.addChapter(wish))).place,
    retitleChapter: async (wish) =>
      (await revise(`Rename a chapter to ${wish.title}`, (story) => story.retitleChapter(wish))).file,
    moveChapter: async (move) =>
      (await revise(`Move chapter ${stemOf(move.file)}`, (story) => story.moveChapter(move))).file,
    lossOf: (part) => desk.project.story.lossOf(part),
    async deletePart(part) {
      const what = part.scene ? `scene ${part.scene.name}` : `chapter ${stemOf(part.file)}`;
      await revise(`Delete ${what}`, (story) => story.deletePart(part));
    },
  };
}
