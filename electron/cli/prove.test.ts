import { expect, test } from 'vitest';
import { makeFolder } from '../project/testing/projects.ts';
import { FERRY, lineOf } from '../prover/testing/ferry.ts';
import { greenroom, greenroomJson } from './testing/greenroom.ts';

const folder = (script: string) =>
  makeFolder({
    'greenroom.json': JSON.stringify({ format: 1, title: 'T', start: 'start', language: 'en' }),
    'chapters/1.story': script,
  });

test('every route of a proof replays with `play`', { timeout: 60_000 }, () => {
  const dir = folder(FERRY);
  const { status, complete, findings, endings } = greenroomJson('prove', dir);
  const play = ({ route, draws = [], answers = [], persistent = {} }) =>
    greenroomJson(
      'play',
      dir,
      `--choices=${route.join()}`,
      `--draws=${draws.join()}`,
      `--persistent=${JSON.stringify(persistent)}`,
      ...answers.flatMap((answer) => ['--answer', answer]),
    );
  expect([status, complete]).toEqual([1, true]);
  expect(endings.map(({ name }) => name).sort()).toEqual(['across', 'lucky', 'regular', 'rescued']);
  for (const ending of endings) expect(play(ending).steps.at(-1)).toEqual({ type: 'end', name: ending.name });

  const fault = findings.find(({ code }) => code === 'no-options');
  expect(fault.options).toEqual(['Look away', 'Go below']);
  expect(play(fault)).toMatchObject({ code: 'no-options', file: fault.file, line: fault.line });
  expect(findings).toContainEqual(expect.objectContaining({ code: 'unreachable-line', line: lineOf('jump vault') }));
});

test('a sound story passes, and one with errors is not proved', () => {
  expect(greenroom('prove', folder('scene start\n  > Hello.\n  end\n'))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('no reader gets stuck'),
  });
  expect(greenroomJson('prove', folder('scene start\n  jump nowhere\n'))).toMatchObject({
    status: 1,
    complete: false,
    error: expect.stringContaining('before it can be proved'),
  });
});

test.each([
  [['prove', '--seconds=soon'], '--seconds takes'],
  [['play', '--choices=1,2', '--answer=tern', '--draws=51'], 'draws from 1 to 50'],
  [['play', '--persistent={"trust":1}'], 'no persistent variable "trust"'],
  [['play', '--persistent={"crossed":1}'], '"crossed" holds'],
])('%j is refused', ([verb, ...flags], cause) => {
  expect(greenroomJson(verb, folder(FERRY), ...flags)).toEqual({ status: 2, error: expect.stringContaining(cause) });
});
