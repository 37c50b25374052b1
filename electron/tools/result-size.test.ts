import { expect, test } from 'vitest';
import { generateStory } from '../../benchmarks/stories/generate.ts';
import { atWork, DONE, ONE, STORY, TWO } from '../channel/testing/channel.ts';
import { makeFolder } from '../project/testing/projects.ts';
import { setPublishingPlace } from '../publish/publish-project.ts';
import { catalogue } from './catalogue.ts';

const many = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at)).join('');
const speech = many(600, (at) => `  ada: Hello "again", for time number ${at}.\n`);

const generated = generateStory({ words: 100_000, seed: 1, assets: 200 }).files;

const LARGE = {
  ...generated,
  ...STORY,
  // From here the prover soon runs out of states, and has all the generated story to report as unreached.
  'greenroom.json': JSON.stringify({ ...JSON.parse(generated['greenroom.json']!), start: 'hall' }),
  [TWO]: `scene garden\n  choice\n${many(300, (at) => `    * Take path ${at}\n      end path_${at} "The end of path ${at}"\n`)}`,
  [ONE]: STORY[ONE].replace('  jump attic', `${speech}  jump attic`),
  'chapters/unreached.story': many(300, (at) => `scene unreached_${at}\n  ada: Hello there.\n  jump garden\n`),
  'notes/world.md': many(2000, (at) => `It rained on day ${at}.\n`),
};

/** These have far more to say than fits. */
const CUT_SHORT = [
  'read_script',
  'find_text',
  'check_story',
  'read_note',
  'list_assets',
  'find_references',
  'ast_search',
  'prove_story',
  'read_untranslated',
];

test("every tool's result on a large story is under 10,000 characters, and says how to get the rest", async () => {
  const room = await atWork(LARGE);
  const { write, permit, report, poll, join, channels } = room;
  permit({ delete: true, publish: true });
  setPublishingPlace(room.db, room.project.id, { form: 'page', path: `${makeFolder()}/game.html` });
  const results = {};
  const tools = catalogue.filter((tool) => !('talk' in tool));
  const turnOf = (tool) => ('read' in tool ? 0 : tool.name.startsWith('remove_') ? 2 : 1);
  for (const { name } of tools.toSorted((one, other) => turnOf(one) - turnOf(other))) {
    results[name] = await write(name, await room.sampleOf(name));
  }
  results.report_builder_event = await report('result', { text: 'Long. '.repeat(3000), summary: DONE });
  channels.send('Go on. '.repeat(850), { selection: { fromLine: 1, toLine: 600, text: speech } });
  results.wait_for_builder_command = await poll(0);
  results.join_builder_channel = (await join('other')).joined;

  for (const { name } of catalogue) expect.soft(JSON.stringify(results[name]).length, name).toBeLessThan(10_000);
  expect(Object.values(results).filter(({ status }) => ['error', 'blocked'].includes(status))).toEqual([]);
  for (const name of CUT_SHORT) expect.soft(results[name].more, name).toMatch(/\d/);
}, 60_000);
