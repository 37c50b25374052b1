import type { castRequests } from '../../shared/contract/cast.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import type { Edit } from '../../shared/project/change.ts';
import { settingField } from '../../shared/project/manifest-edit.ts';
import { checkNewPath, fileKey, kindOf, MANIFEST, stemOf } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Project } from '../project/project.ts';
import type { Desk } from './desk.ts';
import { commitPlan, type Plan } from './writer-change.ts';

const STORY_FIELDS = { title: 'title', language: 'language', start: 'start scene' };

export function castHandlers(desk: Desk): Handlers<typeof castRequests> {
  async function change<Answer extends Plan>(label: string, plan: (story: Project['story']) => Promise<Answer>) {
    const { project } = desk;
    const answer = await plan(project.story);
    commitPlan(project, label, answer);
    return answer;
  }

  function commit(label: string, edit: Edit): void {
    commitPlan(desk.project, label, { version: desk.project.version, edits: [edit] });
  }

  /** The file for a title, without what a file's name cannot hold. */
  function noteFile(title: string, renamed?: string): string {
    const name = title.replace(/[\s\p{Cc}/\\:<>"|?*]+/gu, ' ').replace(/^[. ]+|(?:\.md)?[. ]*$/gi, '');
    if (!name) throw new Refusal('Give the note a title with a letter in it.');
    const file = desk.project.spell(`notes/${name.normalize()}.md`);
    checkNewPath(file);
    if (desk.project.files('note').some((other) => other !== renamed && fileKey(other) === fileKey(file))) {
      throw new Refusal(`There is a note called "${name}" already. Choose another title.`);
    }
    return file;
  }

  return {
    cast: () => desk.project.story.cast(),
    wordsSpoken: () => desk.project.story.wordsSpoken(),
    storyOutline: () => desk.project.story.outline(),
    addCharacter: async ({ name }) =>
      (await change(`Add the character ${name}`, (story) => story.addingCharacter(name))).name,
    addVariable: async ({ name, value }) =>
      (await change(`Add the variable ${name}`, (story) => story.addingVariable(name, value))).name,
    async setCharacter({ name, part, text }) {
      await change(`Change the character ${name}`, (story) => story.settingCharacter(name, part, text));
    },
    async setVariable({ name, ...fields }) {
      await change(`Change the variable ${name}`, (story) => story.settingVariable(name, fields));
    },
    async removeDeclaration({ kind, name }) {
      await change(`Remove ${name}`, (story) => story.removingDeclaration(kind, name));
    },
    async setSynopsis({ scene, synopsis }) {
      await change(`Change the synopsis of ${scene}`, (story) => story.settingSynopsis(scene, synopsis));
    },
    setStory({ field, text }) {
      if (!text.trim()) throw new Refusal(`The story needs a ${STORY_FIELDS[field]}.`);
      const file = desk.project.files('manifest')[0] ?? MANIFEST;
      const changes = settingField(desk.project.text(file)!.toString(), field, text.trim());
      commit(`Change the story's ${STORY_FIELDS[field]}`, { kind: 'edit', file, changes });
    },
    notes: () => [...desk.project.files('note')],
    addNote({ title }) {
      const file = noteFile(title);
      commit(`Add the note ${stemOf(file)}`, { kind: 'create', file, text: '' });
      return file;
    },
    renameNote({ file, title }) {
      const to = noteFile(title, checkNote(file));
      if (to !== file) commit(`Rename the note ${stemOf(file)}`, { kind: 'rename', file, to });
    },
    deleteNote: ({ file }) => commit(`Delete the note ${stemOf(file)}`, { kind: 'delete', file: checkNote(file) }),
  };
}

function checkNote(file: string): string {
  if (kindOf(file) !== 'note') throw new Refusal(`${file} is not a note.`);
  return file;
}
