import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { realStory } from '../../../e2e/testing/stories.ts';
import { read } from '../../runtime/testing/scripts.ts';
import { imported } from './testing/play.ts';
import { readPlan } from './testing/test-plan.ts';

const folder = realStory('yarn/test-cases');

test.skipIf(!folder)("each of Yarn Spinner's test plans passes or reports why not, and most pass", async () => {
  const textOf = (file: string) => new TextDecoder().decode(readFileSync(join(folder!, file)));
  const plans = readdirSync(folder!).filter((file) => file.endsWith('.testplan'));
  let [same, strict, clean] = [0, 0, 0];
  for (const file of plans) {
    const { told, picks, commands } = readPlan(textOf(file));
    const { story, skipped } = imported({ 'case.yarn': textOf(file.replace(/testplan$/, 'yarn')) });
    const played = await read(story, picks);
    if (skipped.length === 0) expect({ played, commands }, file).toEqual({ played: told, commands: 0 });
    if (!isDeepStrictEqual(played, told)) continue;
    same++;
    if (commands === 0) strict++;
    if (skipped.length === 0) clean++;
  }
  console.info(`Of ${plans.length} plans, ${same} read the same, ${strict} with no command, ${clean} with no report.`);
  expect(strict / plans.length).toBeGreaterThanOrEqual(0.65);
});
