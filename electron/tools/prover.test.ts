import { expect, test } from 'vitest';
import { atWork, ONE } from '../channel/testing/channel.ts';
import { checkUp } from '../prover/checkup.ts';
import { runJob } from '../prover/run-job.ts';
import { FERRY, lineOf } from '../prover/testing/ferry.ts';

test('an agent gets the faults and the endings, each with its route', async () => {
  const { use } = await atWork({ [ONE]: FERRY });
  const { complete, items } = await use('prove_story', {});
  expect(complete).toBe(true);
  expect(items).toContainEqual(expect.objectContaining({ code: 'no-options', route: [2, 1] }));
  expect(items).toContainEqual(expect.objectContaining({ ending: 'lucky', draws: [37], answers: ['tern'] }));
  expect(items).toContainEqual(expect.objectContaining({ shutBy: expect.objectContaining({ text: 'if trust > 5' }) }));
});

test('a route to a line meets its condition', async () => {
  const { use } = await atWork({ [ONE]: FERRY });
  const to = (words: string, condition?: string) => use('find_route', { file: ONE, line: lineOf(words), condition });
  expect(await to('It is dark', 'trust == 2')).toMatchObject({ options: ['Help the pilot', 'Go below'] });
  expect(await to('It is dark', 'trust == 0')).toMatchObject({ options: ['Look away', 'Go below'] });
  expect(await to('It is dark', 'trst > 1')).toMatchObject({
    status: 'error',
    message: expect.stringContaining('trst'),
  });
  expect(await to('var trust')).toMatchObject({ status: 'error', message: expect.stringContaining('in no scene') });
});

test('a job can be cancelled, and a proof is kept while the story stays the same', async () => {
  const { project } = await atWork({ [ONE]: FERRY });
  const stop = new AbortController();
  const supervision = { signal: stop.signal, onProgress: () => stop.abort() };
  const long = runJob(project.story, 'playtest', { runs: 1e7, seed: 0, seconds: 3600 }, supervision);
  await expect(long).rejects.toThrow('aborted');
  expect(await checkUp(project, 20)).toBe(await checkUp(project, 20));
});
