import type { Handlers } from '../../shared/contract/request.ts';
import type { themeRequests } from '../../shared/contract/theme.ts';
import { compareFiles, kindOf } from '../../shared/project/paths.ts';
import { THEME_FILE } from '../../shared/project/theme.ts';
import { Folder } from '../project/folder.ts';
import type { Desk } from './desk.ts';
import { commitPlan } from './writer-change.ts';

const FIRST_THEME = `/* The look of the stage and the game. Variables:
   --font --font-ui --text-size --ink --glass --edge
   --accent --on-accent --radius --backdrop */
:root {
}
`;

export function themeHandlers(desk: Desk): Handlers<typeof themeRequests> {
  return {
    storyTheme: () => ({
      file: desk.project.files('theme')[0],
      fonts: new Folder(desk.project.root)
        .list()
        .filter((file) => kindOf(file) === 'font')
        .sort(compareFiles),
    }),
    addTheme() {
      const edit = { kind: 'create', file: THEME_FILE, text: FIRST_THEME } as const;
      commitPlan(desk.project, 'Add a theme', { version: desk.project.version, edits: [edit] });
      return THEME_FILE;
    },
  };
}
