import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base } from './app.ts';
import { panelOf } from './panel.ts';

export const FILE = 'chapters/01.story';

/** Tests whose `working` is a window with this story open, and an agent that has taken the command "Turn the tide". */
export const testOn = (story: string) =>
  base.extend({
    working: async ({ launch, project }, use) => {
      const dir = project({ [FILE]: story });
      const app = await launch(dir);
      const panel = panelOf(app);
      const agent = await panel.invite();
      await panel.send('Turn the tide');
      await agent.wait();
      const write = async (tool, input) =>
        agent.work(tool, { version: (await agent.call('read_script', { file: FILE })).version, ...input });
      const edit = (find = 'out', replace = 'in') => write('edit_script', { edits: [{ file: FILE, find, replace }] });
      const record = app.page.getByRole('region', { name: 'What changed' });
      await use({ app, dir, panel, agent, write, edit, record, onDisk: () => readFileSync(join(dir, FILE), 'utf8') });
      await agent.close();
    },
  });
