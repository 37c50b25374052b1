import type { ToDos } from '../../contract/search.ts';
import type { Section } from '../section.ts';
import type { Story } from '../story.ts';

const TO_DO = /^\s*\/\/\s*TODO\b:?\s*(.*)/;

const found = new WeakMap<Section, { line: number; text: string }[]>();

export const toDoQueries = {
  /** The comments that open with TODO, in the order of the story. */
  toDos(story: Story, limit: number): ToDos {
    const toDos: ToDos = { items: [], total: 0 };
    for (const section of story.sections()) {
      if (!found.has(section)) found.set(section, toDosOf(section));
      for (const { line, text } of found.get(section)!) {
        if (toDos.total++ < limit) toDos.items.push({ file: section.file, line: section.line + line + 1, text });
      }
    }
    return toDos;
  },
};

function toDosOf({ lines }: Section): { line: number; text: string }[] {
  return lines.flatMap((written, line) => {
    const text = TO_DO.exec(written)?.[1]?.trimEnd();
    return text === undefined ? [] : { line, text };
  });
}
