import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { ONE, reopenChannels } from '../channel/testing/channel.ts';
import { makeFolder } from '../project/testing/projects.ts';

// Each folder holds what that release really wrote. Never edit one: add a folder when a format changes.
const RELEASES = join(import.meta.dirname, 'testing');

describe.each(readdirSync(RELEASES))('what %s stored', (release) => {
  test('opens with its text, history, conversation and permissions', async () => {
    const [root, home] = [makeFolder(), makeFolder()];
    cpSync(join(RELEASES, release, 'project'), root, { recursive: true });
    const old = new Sqlite(join(home, 'greenroom.db'));
    old.exec(readFileSync(join(RELEASES, release, 'greenroom.sql'), 'utf8'));
    old.prepare('UPDATE projects SET root = ?').run(root);
    old.close();

    const { project, channels, read } = await reopenChannels(root, home);
    expect(project.version).toBe(3);
    expect((await project.problems()).problems.size).toBe(0);
    expect(channels.state().permissions).toMatchObject({ scopes: { publish: true }, ask: 'always' });
    const { commands, events } = channels.conversation();
    expect(commands.map(({ text, state }) => [text, state])).toEqual([
      ['Tidy up', 'done'],
      ['Now the cellar', 'queued'],
    ]);
    expect(JSON.stringify(events)).toContain('Renamed the attic.');
    project.undo();
    expect(read(ONE)).toMatch(/Good evening.*The attic is/s);
    project.undo();
    expect(read(ONE)).toContain('ada: Hello.');
  });
});
