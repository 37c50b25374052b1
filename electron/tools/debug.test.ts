import { expect, onTestFinished, test, vi } from 'vitest';
import { SESSION_MINUTES } from '../debug/agent-sessions.ts';
import { ADDRESS, atWork, ONE, openChannels } from '../channel/testing/channel.ts';
import { serve } from '../mcp/testing/serve.ts';
import { listTools } from './catalogue.ts';

const FILES = {
  [ONE]: `var trust = 0
var name = "Jo"

scene hall
  > The door opens.
  call greet(2)
  choice
    * Stay
      ask name "Who are you?"
      > Hello, {name}.
    * Pace
      jump pacing
  end

scene greet(warmth)
  set trust = trust + warmth
  > A nod.
  return

scene pacing
  > Up and down.
  jump pacing
`,
};

test('an agent debugs a story through a real MCP client', async () => {
  const { channels, project } = await openChannels(FILES);
  const { connect } = await serve({ table: { list: listTools, call: (...args) => channels.call(...args) } });
  const agent = await connect();
  await agent.join(channels.invite(ADDRESS));
  const control = (action: string, rest = {}) => agent.call('debug_control', { action, ...rest });
  const { version } = project;

  const breakpoints = [
    { file: '01', line: 5, condition: 'trust > 5' },
    { file: '01', line: 16 },
  ];
  expect(await agent.call('debug_launch', { breakpoints, watch: ['trust'] })).toMatchObject({
    stopped: 'breakpoint',
    frames: [`greet ${ONE}:16`, `hall ${ONE}:6`],
    lines: [expect.stringContaining('The door opens.')],
    locals: ['warmth = 2'],
    globals: ['trust = 0', 'name = "Jo"'],
  });
  expect(await agent.call('debug_launch')).toMatchObject({
    isError: true,
    message: expect.stringContaining('already open'),
  });
  expect((await control('evaluate', { value: 'warmth * 10' })).result).toBe('20');
  expect((await control('evaluate', { value: 'warmth', frame: 1 })).isError).toBe(true);
  expect((await control('set', { name: 'warmth', value: 7 })).locals).toEqual(['warmth = 7']);
  expect(await control('continue')).toMatchObject({
    stopped: 'data breakpoint',
    globals: ['trust = 7', 'name = "Jo"'],
  });
  expect((await control('back')).globals).toContain('trust = 0');
  await control('continue');
  expect((await control('continue')).options).toEqual(['1. Stay', '2. Pace']);
  expect((await control('pick', { value: 9 })).isError).toBe(true);
  expect((await control('pick', { value: 1 })).question).toBe('Who are you?');
  expect(await control('answer', { value: 'Noor' })).toMatchObject({
    stopped: 'end',
    lines: expect.arrayContaining(['Hello, Noor.']),
  });
  expect((await control('continue')).ended).toBe(true);
  expect((await control('inspect')).message).toContain('debug_launch');
  expect(project.version).toBe(version);
});

test('a story that loops for ever comes back paused', async () => {
  const { use } = await atWork(FILES);
  const paused = await use('debug_launch', { choices: [2] });
  expect(paused).toMatchObject({ stopped: 'pause', frames: [expect.stringContaining('pacing')] });
  expect(paused.lines.length).toBeLessThan(10);
});

test('after an edit, a session says so and goes no further', async () => {
  const { use, edit } = await atWork(FILES);
  await use('debug_launch');
  await edit('A nod.', 'A bow.');
  expect((await use('debug_control', { action: 'inspect' })).outdated).toContain('edited');
  expect((await use('debug_control', { action: 'pick', value: '1' })).message).toContain('edited');
  await use('debug_control', { action: 'stop' });
  expect((await use('debug_launch')).lines.join()).toContain('A bow.');
});

test('a second agent can neither replace nor steer the session', async () => {
  const { use, join } = await atWork(FILES);
  await use('debug_launch');
  const other = await join('other');
  expect((await other.use('debug_launch')).message).toContain('Another agent');
  expect((await other.use('debug_control', { action: 'stop' })).message).toContain('Another agent');
  expect((await use('debug_control', { action: 'inspect' })).stopped).toBe('choice');
});

test('a session ends with "Read", with its time, and with the channel', async () => {
  const { use, permit, channels, join } = await atWork(FILES);
  const inspect = () => use('debug_control', { action: 'inspect' });
  await use('debug_launch');
  permit({ read: false });
  permit({});
  expect((await inspect()).message).toContain('No debug session');

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  expect((await use('debug_launch')).stopped).toBe('choice');
  vi.advanceTimersByTime(SESSION_MINUTES * 60_000);
  vi.useRealTimers();
  expect((await inspect()).message).toContain('No debug session');

  await use('debug_launch');
  channels.end();
  expect((await (await join()).use('debug_launch')).stopped).toBe('choice');
});
