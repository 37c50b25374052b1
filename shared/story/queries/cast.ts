import { Refusal } from '../../refusal.ts';
import type { Cast, WordsSpoken } from '../answers.ts';
import { addingCharacter, addingVariable, removingDeclaration } from '../declarations.ts';
import { settingCharacter, settingVariable } from '../declarations.ts';
import { suggestion } from '../near-name.ts';
import { outlineRows } from '../outline-rows.ts';
import type { Story } from '../story.ts';
import { settingSynopsis } from '../synopsis.ts';
import { wordsBySpeaker } from '../word-count.ts';
import type { TextEdit } from '../../project/text-edit.ts';

function planned<Rest extends unknown[]>(plan: (story: Story, ...rest: Rest) => TextEdit[]) {
  return (story: Story, ...rest: Rest): { replacements: TextEdit[] } => ({ replacements: plan(story, ...rest) });
}

export const castQueries = {
  cast(story: Story): Cast {
    const { characters, variables } = story.outline();
    return { characters, variables };
  },
  wordsSpoken(story: Story): WordsSpoken {
    const speakers = new Map<string, number>();
    for (const section of story.sections()) {
      for (const [name, words] of wordsBySpeaker(section)) {
        if (name) speakers.set(name, (speakers.get(name) ?? 0) + words);
      }
    }
    return { speakers };
  },
  /** From its `scene` line to its last statement. */
  sceneLines(story: Story, name: string): { file: string; line: number; lastLine: number } {
    const scene = story.scene(name);
    if (!scene) {
      const names = story.scenes().map((other) => other.name);
      throw new Refusal(`There is no scene "${name}".${suggestion(name, names)} Use get_outline to list them.`);
    }
    const { file, scenes } = story.outline().chapters.find((chapter) => chapter.file === scene.file)!;
    const { line, lastLine } = scenes.find((other) => other.name === scene.name)!;
    return { file, line, lastLine };
  },
  outlineRows,
  addingCharacter,
  addingVariable,
  settingCharacter: planned(settingCharacter),
  settingVariable: planned(settingVariable),
  removingDeclaration: planned(removingDeclaration),
  settingSynopsis: planned(settingSynopsis),
};
