import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { realStory } from '../../e2e/testing/stories.ts';
import { original, route } from '../../shared/import/ink/testing/play.ts';
import { makeFolder } from '../project/testing/projects.ts';
import { greenroomJson } from './testing/greenroom.ts';

const intercept = realStory('ink/the-intercept');
const ROUTES = 300;

test.skipIf(!intercept)('the prover finishes The Intercept, and inkjs bears it out', { timeout: 120_000 }, () => {
  const dir = join(makeFolder(), 'story');
  greenroomJson('import', intercept, dir);
  const { complete, findings, endings } = greenroomJson('prove', dir);
  expect(complete).toBe(true);
  const ink = original(readFileSync(join(intercept, 'TheIntercept.ink'), 'utf8').trimStart());

  expect(endings.length).toBeGreaterThan(0);
  for (const ending of endings) {
    const { steps } = greenroomJson('play', dir, '--choices', ending.route.join());
    const picks = [...ending.route];
    expect(ink(() => picks.shift() - 1).at(-1)).toBe(steps.at(-2).text);
    expect(picks).toEqual([]);
  }

  // The longest plain words of the first narration in each finding's block, if no other line has them.
  const unreachable = findings.flatMap(({ file, line }) => {
    const text = readFileSync(join(dir, file), 'utf8');
    const [block] = /^( *).*\n(?:\1 .*\n)*/.exec(
      text
        .split('\n')
        .slice(line - 1)
        .join('\n'),
    );
    const narration = /^ *> (.*) \^/m.exec(block)?.[1] ?? '';
    const [words] = narration.split(/\[.*?\]|\{.*?\}/).sort((a, b) => b.length - a.length);
    return words && text.split(words).length === 2 ? words.trim() : [];
  });
  expect(unreachable.length).toBeGreaterThan(5);
  const seen = new Set();
  for (let seed = 1; seed <= ROUTES; seed++) for (const step of ink(route(seed))) seen.add(String(step));
  const all = [...seen].join('\n');
  expect(unreachable.filter((words) => all.includes(words))).toEqual([]);
});
