import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { SCOPES } from '../../shared/contract/channel.ts';
import { tiersOf } from '../../shared/runner/tiers.ts';
import { termOf } from '../../shared/tool-search/terms.ts';
import { atWork, DONE, ONE, openChannels, STORY } from '../channel/testing/channel.ts';
import { serve } from '../mcp/testing/serve.ts';
import { arrangement, catalogue, listTools } from './catalogue.ts';

const tokensOf = (tools) =>
  countTokens(JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))));

test('the catalogue is at most 40 tools and 5,000 tokens', () => {
  expect(listTools().length).toBeLessThanOrEqual(40);
  expect(tokensOf(listTools())).toBeLessThanOrEqual(5000);
});

test("the resident set, with the runner's own tools, is at most 2,000 tokens", () => {
  const { resident } = tiersOf(listTools(), arrangement, { mode: 'edit', deferral: true });
  expect(resident.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['read_script', 'edit_script', 'find_text', 'report_builder_event', 'search_tools']),
  );
  expect(tokensOf(resident)).toBeLessThanOrEqual(2000);
});

test('no two tools read alike: they share under half of their words', () => {
  const wordsOf = ({ name, description }) =>
    new Set(
      `${name} ${description}`
        .match(/[a-z]+/gi)!
        .map(termOf)
        .filter(Boolean),
    );
  for (const [at, one] of catalogue.entries()) {
    for (const other of catalogue.slice(at + 1)) {
      const [ours, theirs] = [wordsOf(one), wordsOf(other)];
      const shared = ours.intersection(theirs).size / ours.union(theirs).size;
      expect.soft(shared, `${one.name} and ${other.name}`).toBeLessThan(0.5);
    }
  }
  expect(new Set(catalogue.map(({ name }) => name)).size).toBe(catalogue.length);
});

test('schemas keep to what every client takes, and nothing unlisted shows', () => {
  function expectPortable({ type, properties = {}, required = [], items, ...rest }) {
    expect(['enum', 'description']).toEqual(expect.arrayContaining(Object.keys(rest)));
    expect(['object', 'array', 'string', 'integer', 'number', 'boolean']).toContain(type);
    expect(Object.keys(properties)).toEqual(expect.arrayContaining(required));
    for (const part of type === 'array' ? [items] : Object.values(properties)) expectPortable(part);
  }
  for (const tool of listTools()) {
    expect(Object.keys(tool)).toEqual(['name', 'description', 'inputSchema', 'annotations']);
    expect(tool.name).toMatch(/^[a-z][a-z\d_]{0,63}$/);
    expectPortable(tool.inputSchema);
  }
  expect(JSON.stringify(listTools())).not.toContain('"run":');
});

test('annotations are true: a read changes nothing, a repeat adds nothing, and a harmless write removes nothing', async () => {
  const room = await atWork();
  const { project, channels, use, stamped, permit } = room;
  permit({ delete: true });
  const annotations = new Map(listTools().map((tool) => [tool.name, tool.annotations!]));
  const contents = () => JSON.stringify([project.version, channels.state().approvals]);
  for (const { name } of catalogue.filter((tool) => !('talk' in tool) && annotations.get(tool.name)!.readOnlyHint)) {
    const before = contents();
    await use(name, stamped(await room.sampleOf(name)));
    expect(contents(), name).toBe(before);
  }
  for (const tool of catalogue) {
    const { readOnlyHint, destructiveHint, idempotentHint } = annotations.get(tool.name)!;
    expect(readOnlyHint, tool.name).toBe('read' in tool || tool.name === 'wait_for_builder_command');
    if (!('plan' in tool)) continue;
    const writer = await atWork();
    writer.permit({ delete: true });
    const args = writer.stamped(await writer.sampleOf(tool.name));
    const { version } = await writer.use(tool.name, args);
    await writer.use(tool.name, args);
    expect([idempotentHint, writer.project.version], tool.name).toEqual([true, version]);
    const changes = writer.channels.conversation().events.flatMap((event) => event.changes ?? []);
    if (!destructiveHint) expect(changes.map(({ action }) => action)).toEqual(['create']);
  }
}, 30_000);

test('tools/list is complete, and the same bytes whatever the permissions', async () => {
  const { channels, permit } = await openChannels();
  const server = await serve({ table: { list: listTools, call: channels.call.bind(channels) } });
  const token = (await server.connect()).credentials.tokens.access_token;
  const listed = async () => (await server.post(token, { id: 1, method: 'tools/list' })).text();
  const first = await listed();
  for (const { name } of catalogue) expect(first).toContain(`"name":"${name}"`);
  for (const ask of ['never', 'risky', 'always'] as const) {
    for (const on of [[], SCOPES, ...SCOPES.map((scope) => [scope])]) {
      permit(Object.fromEntries(SCOPES.map((scope) => [scope, on.includes(scope)])), ask);
      expect(await listed()).toBe(first);
    }
  }
});

test("replacing a chapter's music takes three calls between the command and the report", async () => {
  const { use, commandId, report, read, stateOf } = await atWork();
  const { assets } = await use('list_assets', { kind: 'music', contains: 'storm' });
  const { version, matches } = await use('find_text', { text: 'music ', file: '01' });
  const edits = matches.map(({ file, line, text }) => ({
    file,
    line,
    find: text.trim(),
    replace: `music ${assets[0].name}`,
  }));
  const { diagnostics } = await use('edit_script', { commandId, version, edits });
  await report('result', { summary: DONE });
  expect([read(ONE), diagnostics]).toEqual([
    STORY[ONE].replace('music calm', 'music storm'),
    [expect.objectContaining({ code: 'unused-asset' })],
  ]);
  expect(stateOf(commandId)).toBe('done');
});
