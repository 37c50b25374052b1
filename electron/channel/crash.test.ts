import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { seeded } from '../../shared/prover/testing/dice.ts';
import { signIn } from '../../e2e/testing/agent.ts';
import { makeFolder, makeProjectFolder } from '../project/testing/projects.ts';
import { DONE } from './testing/channel.ts';

const KILLS = Number(process.env.KILLS ?? 20);
const NAMES = Array.from({ length: 8 }, (_, i) => `${i}.story`);

async function start(root: string, home: string, port: string) {
  const app = fork(join(import.meta.dirname, 'testing/doomed-app.ts'), [root, home, port], { execArgv: [] });
  onTestFinished(() => void app.kill('SIGKILL'));
  const death = once(app, 'exit');
  const died = death.then(() => Promise.reject(new Error('The app is dead.')));
  const reply = () => Promise.race([once(app, 'message').then(([{ reply }]) => reply), died]);
  const ask = (...request: string[]) => (app.send(request, () => {}), reply());
  return { address: await reply(), ask, death, kill: () => app.kill('SIGKILL') };
}

test(
  `after each of ${KILLS} kills, changes are whole or absent and nothing acknowledged is lost`,
  { timeout: KILLS * 15_000 },
  async ({ annotate }) => {
    const chapter = (name: string) => [`chapters/${name}`, `scene s${name[0]}\n  > Tolls: end.\n  end\n`];
    const [root, home] = [makeProjectFolder(Object.fromEntries(NAMES.map(chapter))), makeFolder()];
    const tollsOnDisk = () =>
      NAMES.map((name) => readFileSync(join(root, 'chapters', name), 'utf8').match(/\d+(?=,)/g) ?? []);
    const below = seeded(5).below;

    let app = await start(root, home, '0');
    const agent = await signIn(app.address, () => app.ask('connect'));
    onTestFinished(() => agent.close());
    await agent.join(await app.ask('invite'));

    // What the writer and the agent have been told, which is all that they know after a crash.
    const told = { sent: new Set(), done: new Set(), tolls: [] };
    let write;
    let isWorking = false;

    /** One call of a careful agent, which repeats a call that it had no answer to. Each command adds its number to every chapter. */
    async function step() {
      if (!isWorking) {
        if (told.sent.isSubsetOf(told.done)) return void told.sent.add(await app.ask('send', 'Toll'));
        expect(await agent.wait()).toMatchObject({ status: 'command' });
        expect(told.done).not.toContain(agent.commandId);
        isWorking = true;
        write = undefined;
      } else if (!write) {
        const { version } = await agent.call('read_script', { file: `chapters/${NAMES[0]}` });
        const replace = `${told.tolls.length}, end.`;
        write = { version, edits: NAMES.map((name) => ({ file: `chapters/${name}`, find: 'end.', replace })) };
      } else if (told.tolls.length === told.done.size) {
        expect(await agent.work('edit_script', write)).toMatchObject({ status: 'applied' });
        told.tolls.push(String(told.tolls.length));
      } else {
        expect(await agent.report('result', 'Tolled.', DONE)).not.toHaveProperty('isError');
        told.done.add(agent.commandId);
        isWorking = false;
      }
    }

    let torn = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      // Half the kills fall anywhere, and half just after a file has been touched.
      const watcher = watch(join(root, 'chapters'));
      const moment = kill % 2 ? pause(below(150)) : once(watcher, 'change').then(() => pause(below(4)));
      let isKilled = false;
      void moment.then(() => (isKilled = app.kill()));
      try {
        for (;;) await step();
      } catch (error) {
        if (!isKilled || error.name === 'AssertionError') throw error;
      }
      await app.death;
      watcher.close();
      if (new Set(tollsOnDisk().map(String)).size > 1) torn++;

      app = await start(root, home, new URL(app.address).port);
      const [tolls, ...others] = tollsOnDisk();
      expect(others).toEqual(others.map(() => tolls));
      expect([told.tolls, [...told.tolls, String(told.tolls.length)]]).toContainEqual(tolls);
      expect(readdirSync(join(root, 'chapters'))).toEqual(NAMES);
    }

    while (isWorking || !told.sent.isSubsetOf(told.done)) await step();
    expect(tollsOnDisk()).toEqual(NAMES.map(() => told.tolls));
    await annotate(`${told.done.size} commands; ${torn} kills left a change half written, for the restart to finish`);
  },
);
