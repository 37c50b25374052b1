import { ChangeSet } from '@codemirror/state';
import { z } from 'zod';
import { settingField } from '../../shared/project/manifest-edit.ts';
import { MANIFEST } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { writeTool } from './tool.ts';

const field = z.string().trim().min(1).max(200).optional();

export const settingTools = [
  writeTool({
    name: 'set_story',
    description: 'Set the title, start scene or language tag.',
    keywords: 'change settings manifest metadata configure game name begin first opening entry locale',
    input: z.object({ title: field, start: field, language: field }),
    label: () => 'Change the story’s settings',
    plan({ title, start, language, version }, project) {
      const file = project.files('manifest')[0] ?? MANIFEST;
      const before = project.text(file, version);
      if (!before) throw new Refusal(`${file} is missing. Ask the writer to put it back.`);
      let changes = ChangeSet.empty(before.length);
      for (const [name, value] of [
        ['title', title],
        ['start', start],
        ['language', language],
      ] as const) {
        if (value) changes = changes.compose(settingField(changes.apply(before).toString(), name, value));
      }
      return [{ kind: 'edit', file, changes }];
    },
  }),
];
