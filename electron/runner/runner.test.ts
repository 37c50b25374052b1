import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text as textOf } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DONE, ONE, TWO } from '../channel/testing/channel.ts';
import { MAIN } from '../cli/testing/greenroom.ts';
import { listTools } from '../tools/catalogue.ts';
import { running, stage, until } from './testing/running.ts';

const use = (name, input = {}) => ({ name, input });
const step = (name, input = {}) => ({ calls: [use(name, input)] });
const done = step('report_builder_event', { type: 'result', text: 'Done.', summary: DONE });
const edit = (version, file, find, replace) => use('edit_script', { version, edits: [{ file, find, replace }] });
const bytes = (value) => JSON.stringify(value, (key, inner) => (key === 'cache_control' ? undefined : inner));
const tail = ({ messages }) => bytes(messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1));
const prefix = ({ tools, system }) => JSON.stringify([tools, system]);

test('a run loads tools late, hears of new permissions, and only ever appends', async () => {
  const app = await running((_, at) => {
    if (at === 1) app.permit({ media: false });
    return [
      { calls: [use('search_tools', { query: 'rename a character' }), use('search_tools', { query: 'zzzz' })] },
      { calls: [use('read_note', { file: 'world' }), edit(app.project.version, ONE, 'Hello.', 'Hi.')] },
      done,
      { text: 'I said hi.' },
    ][at];
  });
  expect(app.model.requests).toEqual([]);
  const { summary, commandId } = await app.command();
  expect(await app.command('What did you do?')).toMatchObject({ type: 'result', text: 'I said hi.' });

  const { requests, rejected } = app.model;
  expect(rejected).toEqual([]);
  expect(requests).toHaveLength(4);
  expect(app.project.text(ONE).toString()).toContain('ada: Hi.');
  for (const [at, request] of requests.slice(1).entries()) {
    expect(prefix(request)).toBe(prefix(requests[at]));
    expect(bytes(request.messages.slice(0, requests[at].messages.length))).toBe(bytes(requests[at].messages));
  }
  expect(tail(requests[1])).toContain('"tool_name":"rename"');
  expect(tail(requests[2])).toMatch(/"tool_name":"read_note".*It always rains.*Media and audio off/);
  for (const hidden of [commandId, app.calls.at(-1).args.seat, 'commandId', '"seat"'])
    expect(bytes(requests)).not.toContain(hidden);
  expect(summary.run).toMatchObject({ model: 'scripted', turns: 3, misses: ['zzzz'] });
  expect(summary.run.loads).toContainEqual({ tool: 'rename', query: 'rename a character' });
  expect(summary.run.loads).toContainEqual({ tool: 'read_note' });
  expect(summary.run.tokens.cacheRead).toBeGreaterThan(0);
});

test('the conversation is cached for an hour once the writer has paused for longer than five minutes', async () => {
  const app = await running(() => done);
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  for (const minutes of [0, 4, 10, 1]) {
    vi.setSystemTime(Date.now() + minutes * 60_000);
    await app.command();
  }
  const lifetimes = app.model.requests.map(({ messages }) => messages.at(-1).content.at(-1).cache_control.ttl);
  expect([lifetimes, app.model.rejected]).toEqual([['5m', '5m', '1h', '1h'], []]);
});

test('a question and an approval are waited for without the model, and a deferred write is asked about too', async () => {
  const app = await running(
    (_, at) =>
      [
        step('report_builder_event', { type: 'question', text: 'Which?' }),
        step('write_note', { version: app.project.version, file: 'plan', text: 'Rain.' }),
        done,
      ][at],
  );
  app.permit({}, 'always');
  const id = app.send();
  await until(() => app.event('question', id));
  app.channels.answer(id, 'The wet one');
  await until(() => app.calls.filter(({ name }) => name === 'write_note').length > 1);
  expect(app.model.requests).toHaveLength(2);
  expect(app.project.files('note')).not.toContain('notes/plan.md');
  await app.channels.decide({ id: (await app.approval()).id, allow: true });
  await app.finished(id);
  expect(tail(app.model.requests[1])).toContain('The wet one');
  expect(tail(app.model.requests[2])).toContain('applied');
});

test('a cancel stops a stream or a wait, failures reach the panel, and the end of the channel stops all', async () => {
  const asks = step('report_builder_event', { type: 'question', text: 'Which?' });
  const app = await running([{ hang: true }, asks, { status: 401 }, { text: 'Half', cutShort: true }, { hang: true }]);
  const streaming = app.send();
  await until(() => app.model.requests.length === 1);
  app.channels.cancel(streaming);
  const asking = app.send();
  await until(() => app.event('question', asking));
  app.channels.cancel(asking);
  expect(await app.command()).toMatchObject({ type: 'error', text: expect.stringContaining('Check the API key') });
  expect(await app.command()).toMatchObject({ type: 'error', text: expect.stringContaining('ran out of room') });
  app.send();
  await until(() => app.model.requests.length === 5);
  app.channels.end();
  expect(await app.done).toBe(5);
  expect(app.model.rejected).toEqual([]);
});

test.each([
  ['turns', { turns: 1, tokens: 1e6 }],
  ['tokens', { turns: 9, tokens: 1 }],
])('the cap on %s fails the command and says what had changed', async (kind, caps) => {
  const app = await running(() => ({ calls: [edit(app.project.version, ONE, 'Hello.', 'Hi.')] }), { caps });
  const { text, summary } = await app.command();
  expect(text).toContain(`--max-${kind}`);
  expect(summary).toMatchObject({ status: 'failed', changed: [ONE] });
  expect(app.model.requests).toHaveLength(1);
});

test('a result is held back when it is sent beside calls that failed', async () => {
  const app = await running((_, at) =>
    at === 0
      ? { calls: [edit(app.project.version, ONE, 'Absent', 'Hi.'), use('delegate', { tasks: [] }), ...done.calls] }
      : { text: 'I could not.' },
  );
  expect((await app.command()).text).toBe('I could not.');
  expect(tail(app.model.requests[1])).toMatch(/Wrong arguments.*Not sent/);
});

test('the runner outlasts a restart of the server', async () => {
  const app = await running([done]);
  await app.server.restart();
  expect((await app.command()).type).toBe('result');
});

test('a review neither runs nor reveals a tool that writes', async () => {
  const calls = [use('search_tools', { query: 'delete a chapter' }), use('remove_chapter'), use('no_such_tool')];
  const app = await running([{ calls }, done], { mode: 'review' });
  await app.command();
  const [first, second] = app.model.requests;
  const writers = listTools().filter(
    ({ name, annotations }) => !annotations.readOnlyHint && !name.startsWith('report'),
  );
  for (const { name } of writers)
    expect(bytes(first) + tail(second)).not.toMatch(name.includes('_') ? name : `"${name}"`);
  expect(tail(second).match(/no such tool/g)).toHaveLength(2);
  expect(app.calls.map(({ name }) => name)).not.toContain('remove_chapter');
});

test("subagents share a prefix, keep to their profile, and write within the parent's command", async () => {
  const app = await running(({ messages }, at) => {
    const task = /\\ntask (\w+)/.exec(bytes(messages[0]))?.[1];
    const calls = [
      use('delegate', { tasks: ['task a', 'task b'] }),
      use('delegate', { tasks: ['task c'], profile: 'review' }),
    ];
    if (!task) return at === 0 ? { calls } : done;
    if (messages.some(({ role }) => role === 'assistant')) return { text: `Answer ${task}` };
    const [file, find] = { a: [ONE, 'Hello.'], b: [TWO, 'Roses.'], c: [TWO, 'Thorns.'] }[task];
    return {
      calls: [
        edit(app.project.version, file, find, `By ${task}.`),
        use('delegate', { tasks: ['more'] }),
        ...done.calls,
      ],
      // The first reply ends only once the second task has been released.
      after: task === 'a' ? until(() => app.model.requests.length > 2) : undefined,
    };
  });
  app.permit({}, 'always');
  const id = app.send();
  for (const _ of 'ab') {
    const approval = await app.approval();
    expect(approval.commandId).toBe(id);
    await app.channels.decide({ id: approval.id, allow: true });
  }
  expect((await app.finished(id)).summary.run.turns).toBe(8);
  const { requests, rejected } = app.model;
  expect(rejected).toEqual([]);
  expect(new Set(requests.map(prefix)).size).toBe(1);
  expect(app.project.text(ONE).toString()).toContain('By a.');
  expect(app.project.text(TWO).toString()).toMatch(/By b\.\n.*Thorns/);
  expect(tail(requests.at(-2))).toMatch(/not call edit_script.*not call delegate.*not call report_builder_event/);
  expect(tail(requests.at(-1))).toMatch(/Answer a.*Answer b.*Answer c/);
});

test.each(['anthropic', 'openai'])('the real command runs on %s with every tool resident', async (kind) => {
  const app = await stage([step('read_note', { file: 'world' }), done], kind);
  const args = ['agent', app.code(), '--provider', kind, '--model', 'm', '--base-url', app.model.baseURL, '--json'];
  const env = {
    GREENROOM_HOME: process.env.GREENROOM_HOME,
    GREENROOM_PORT: new URL(app.server.address).port,
    GREENROOM_API_KEY: 'not-a-key',
    GREENROOM_TOOL_DEFERRAL: kind === 'anthropic' ? 'off' : 'on',
  };
  const child = spawn(process.execPath, [MAIN, ...args], { env });
  onTestFinished(() => void child.kill());
  const ending = Promise.all([textOf(child.stdout), once(child, 'exit')]);
  child.stderr.setEncoding('utf8').on('data', app.hear);
  expect((await app.command()).summary.run).toMatchObject({ turns: 2, loads: [] });
  app.channels.end();
  expect(await ending).toEqual(['{"commands":1}\n', [0, null]]);
  expect(bytes(app.model.requests[0].tools)).toContain('"publish_game"');
  expect(bytes(app.model.requests)).not.toMatch(/defer_loading|search_tools/);
  expect(bytes(app.calls)).not.toContain('not-a-key');
});
