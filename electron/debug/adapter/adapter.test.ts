import { expect, test, vi } from 'vitest';
import { debugging } from './testing/debugging.ts';

vi.setConfig({ testTimeout: 60_000 });

const TOLL = [
  'var coins = 3', // 1
  'var name = "Ada"',
  'scene start',
  '  background "#112233"',
  '  // The gate.', // 5
  '  call toll(2)',
  '  choice',
  '    > Where to?',
  '    * The inn',
  '      ask name "Who?"', // 10
  '    * {if coins > 5} The coach',
  '      set coins = coins / 0',
  '  > {name} rolls {random(1, 1000)}.',
  '  end home',
  'scene toll(price)', // 15
  '  set coins -= price',
  '  > Paid {price}.',
  '  return',
  '',
];

test('breakpoints move to a line that plays or say why not, and a stop shows frames, scopes and values', async () => {
  const { ask, breakAt, move, value, scope, reference, path } = await debugging(TOLL);
  const placed = await breakAt(
    { line: 5 },
    { line: 17, condition: 'price == 2' },
    { line: 16, condition: 'price == 9' },
    { line: 13, condition: 'coin > 1' },
    { line: 13, condition: 'coins >' },
    { line: 13, condition: 'coins' },
    { line: 19 },
  );
  expect(placed).toMatchObject([
    { verified: true, line: 6 },
    { verified: true, line: 17 },
    { verified: true, line: 16 },
    { verified: false, message: expect.stringMatching(/"coin > 1".*no variable called "coin"/) },
    { verified: false, message: expect.stringContaining('not an expression') },
    { verified: false, message: expect.stringContaining('true or false') },
    { verified: false, message: expect.stringContaining('Nothing plays') },
  ]);
  expect(await move('configurationDone')).toMatchObject({ reason: 'breakpoint', line: 6 });
  expect(await move('continue')).toMatchObject({ line: 17, moment: { stage: { background: '#112233' } } });
  expect((await ask('stackTrace')).stackFrames).toMatchObject([
    { name: 'toll', source: { path } },
    { name: 'start', line: 6 },
  ]);
  expect([await scope('Locals'), await scope('Locals', 2)]).toEqual([{ price: '2' }, {}]);
  expect(await scope('Globals')).toEqual({ coins: '1', name: '"Ada"' });
  expect(await scope('Stage')).toMatchObject({ background: '#112233' });
  expect(await value('price * 10 + visits(toll)')).toBe('21');
  await expect(value('price', 2)).rejects.toThrow('no variable called "price"');
  await expect(value('random(1, 6)')).rejects.toThrow('would change');
  await expect(value('1 / 0')).rejects.toThrow('divides by zero');

  const variablesReference = await reference('Locals', 1);
  const set = (text) => ask('setVariable', { variablesReference, name: 'price', value: text });
  await expect(set('"free"')).rejects.toThrow('holds a number');
  await set('price + 5');
  expect((await move('next')).moment.beat.spans.map(({ text }) => text).join('')).toBe('Paid 7.');
  expect(await move('reverseContinue')).toMatchObject({ reason: 'breakpoint', line: 6 });
});

test('steps go in, over, out and back, for a client that counts from 0', async () => {
  const { ask, breakAt, move, value } = await debugging(TOLL, { stopOnEntry: true }, { linesStartAt1: false });
  expect(await breakAt({ line: 11 })).toMatchObject([{ line: 11 }]);
  const lines = [];
  const steps = 'configurationDone next next next stepBack stepIn stepIn stepOut stepBack stepBack stepBack';
  for (const step of steps.split(' ')) lines.push((await move(step)).line);
  expect(lines).toEqual([2, 3, 5, 7, 5, 14, 15, 7, 15, 14, 5]);

  const { dataId } = await ask('dataBreakpointInfo', { name: 'coins' });
  await ask('setDataBreakpoints', { breakpoints: [{ dataId }] });
  const changed = { reason: 'data breakpoint', text: 'coins changed from 3 to 1.', line: 16 };
  expect(await move('continue')).toMatchObject(changed);
  await move('continue');
  expect(await move('reverseContinue')).toMatchObject(changed);
  expect(await move('reverseContinue')).toMatchObject({ reason: 'entry' });
  expect(await value('coins')).toBe('3');
});

test('choices and questions are answered from the console or by request, and the past can be picked anew', async () => {
  const { ask, breakAt, move, output, reference } = await debugging(TOLL, { stopAtEnd: true, seed: 7 });
  expect(await move('configurationDone')).toMatchObject({ reason: 'choice', line: 7 });
  await expect(ask('pick', { option: 2 })).rejects.toThrow('no option 2');
  expect(await move('evaluate', { expression: 'pick 1', context: 'repl' })).toMatchObject({ reason: 'ask' });
  const end = await move('evaluate', { expression: 'reply زینب', context: 'repl' });
  expect(end).toMatchObject({ reason: 'end', moment: { route: { choices: [1], answers: ['زینب'] } } });
  const told = output.stdout;
  expect(told).toMatch(
    /^Paid 2.\nWhere to\?\n {2}1. The inn\n> 1\nWho\? \[Ada]\n> زینب\nزینب rolls \d+.\nThe end: home\n$/,
  );
  await move('reverseContinue');
  expect(await move('continue')).toEqual(end);
  expect(output.stdout).toBe(told + told);

  await breakAt({ line: 7 });
  await move('reverseContinue');
  await move('next');
  const variablesReference = await reference('Globals', 1);
  const { moment } = await ask('setVariable', { variablesReference, name: 'coins', value: '9' });
  expect(moment.beat.options).toHaveLength(2);
  await move('pick', { option: 2 });
  expect(await move('continue')).toMatchObject({ reason: 'exception', line: 12 });
  expect(await ask('exceptionInfo')).toMatchObject({ description: expect.stringContaining('divides by zero') });
});

test('a route plays to the end with its own answers and draws', async () => {
  const { client, output } = await debugging(TOLL, { choices: '1', answers: ['Bo'], draws: [444] });
  await Promise.all([client.waitForEvent('terminated'), client.configurationDoneRequest()]);
  expect(output.stdout).toContain('Bo rolls 444.');
});

test('a route that the story does not offer stops and says so', async () => {
  const { move } = await debugging(TOLL, { choices: [3], stopAtEnd: true });
  expect((await move('configurationDone')).text).toBe('The route picks 3 here, but the story offers 1 option.');
  await move('pick', { option: 1 });
  expect(await move('reply', { text: '' })).toMatchObject({ reason: 'end' });
});

test.each(['> Again.', 'sound bell'])(
  'a story that repeats "%s" for ever can be paused, and does not flood',
  async (line) => {
    const { ask, move, output, value } = await debugging([
      'var n = 0',
      'scene start',
      `  ${line}`,
      '  set n += 1',
      '  jump start',
    ]);
    await ask('configurationDone');
    await vi.waitUntil(() => output.console.includes('Pause to see'), { timeout: 40_000 });
    await expect(ask('next')).rejects.toThrow('Pause it first');
    expect(await move('pause')).toMatchObject({ reason: 'pause' });
    expect(output.stdout.length).toBeLessThan(20_000);
    const before = Number(await value('n'));
    for (let step = 0; step < 4; step++) await move('stepBack');
    expect(Number(await value('n'))).toBe(before - 1);
  },
);
