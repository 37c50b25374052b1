import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeFolder } from '../project/testing/projects.ts';

const SCRIPT = `var name = "Jo"
character ann "Ann"
scene start
  ask name "Name?"
  ann: [i]Hello[/i], {name}.
  choice
    * Stay
      end home
    * Roll
      > {random(1, 1000000)}
      jump start
`;

function play(args: string[], { script = SCRIPT, input = '' } = {}) {
  const dir = makeFolder({
    'greenroom.json': JSON.stringify({ format: 1, title: 'T', start: 'start', language: 'en' }),
    'chapters/1.story': script,
  });
  return spawnSync(process.execPath, [join(import.meta.dirname, 'main.ts'), 'play', dir, ...args], {
    input,
    encoding: 'utf8',
  });
}

test('prints the steps of a route as JSON', () => {
  const { stdout, status } = play(['--choices', '1', '--json']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    steps: [
      { type: 'line', speaker: 'Ann', text: 'Hello, Jo.' },
      { type: 'choice', options: ['Stay', 'Roll'], picked: 1 },
      { type: 'end', name: 'home' },
    ],
  });
});

test('stops where the choices run out, and never prompts with --json', () => {
  expect(JSON.parse(play(['--json'], { input: '1\n1\n' }).stdout).steps.at(-1)).toMatchObject({ picked: null });
});

test('the seed decides the dice', () => {
  const [first, same, other] = ['7', '7', '8'].map((seed) => play(['--choices', '2', '--seed', seed]).stdout);
  expect(same).toBe(first);
  expect(other).not.toBe(first);
});

test('reads answers from a pipe, and asks again after a wrong one', () => {
  const { stdout, status } = play([], { input: 'Sam\r\n9\r\n1\r\n' });
  expect(stdout).toMatch(/Hello, Sam\.[^]*Type a number from 1 to 2[^]*The end: home/);
  expect(status).toBe(0);
});

test.each([
  ['3', 'offers 2 options'],
  ['1,x', '"x" is not one'],
])('refuses --choices %s', (choices, message) => {
  expect(play(['--choices', choices])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test.each([
  ['an error', 'scene start\n  jump nowhere\n'],
  ['a fault in play', 'scene start\n  > {1 / (visits(start) - 1)}\n  end\n'],
])('%s exits with 1 and names its line', (_, script) => {
  const { stdout, status } = play(['--json'], { script });
  expect([status, JSON.parse(stdout).error]).toEqual([1, expect.stringContaining('chapters/1.story:2')]);
});

test('control characters never reach the terminal', () => {
  const { stdout } = play([], { script: 'scene start\n  > Red\u001b]0;x\u0007 alert\n  end\n' });
  expect(stdout).toContain('Red\ufffd]0;x\ufffd alert');
});
