import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stampIds } from '../../shared/story/ids.ts';
import { greenroomJson } from '../cli/testing/greenroom.ts';
import { loadParser } from '../language/load-parser.ts';
import { readProject } from '../project/read-project.ts';
import { makeFolder } from '../project/testing/projects.ts';
import { copyExample } from './example-project.ts';

test('the example has no problems, has its line ids and is small', async () => {
  const dir = await copyExample(makeFolder());
  expect(greenroomJson('check', dir)).toEqual({ status: 0, diagnostics: [] });
  const { chapters, assets } = readProject(dir);
  for (const { text } of chapters) expect(stampIds(await loadParser(), text)).toBe(text);
  expect(assets.reduce((bytes, { file }) => bytes + readFileSync(join(dir, file)).length, 0)).toBeLessThan(2e6);
});

test.each([
  ['hers', '1,1,1,1,1,1'],
  ['returned', '2,4,1'],
  ['open', '2,4,2'],
])('the example plays to the ending "%s"', async (name, choices) => {
  const { steps } = greenroomJson('play', await copyExample(makeFolder()), '--choices', choices);
  expect(steps.at(-1)).toMatchObject({ type: 'end', name });
});

test('the Urdu example has no problems and plays to both its endings', async () => {
  const dir = await copyExample(makeFolder(), 'urdu');
  expect(greenroomJson('check', dir)).toEqual({ status: 0, diagnostics: [] });
  const ending = (choices) => greenroomJson('play', dir, '--choices', choices).steps.at(-1).name;
  expect(['1,1', '2,1'].map(ending)).toEqual(['سفر', 'چائے']);
});
