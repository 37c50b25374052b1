import type { Route } from '../../prover/route.ts';
import { compileHeader } from '../../story/compiler/compile-story.ts';
import type { Story } from '../../story/story.ts';
import { record } from './record.ts';
import { runTest, type TestFile, type TestResult } from './run-test.ts';
import { formatTest } from './test-file.ts';

export const storyTestQueries = {
  /** One at a time, so that other questions get their turn. */
  testResult: (story: Story, file: TestFile): { result: TestResult } => ({
    result: runTest(story, compileHeader(story), file),
  }),
  testOfRoute(story: Story, route: Route): { text: string; ending?: string } {
    const test = record(story, route);
    return { text: formatTest(test), ending: test.ending };
  },
};
