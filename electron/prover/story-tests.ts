import type { TestResult } from '../../shared/playtest/story-tests/run-test.ts';
import type { ProjectView } from '../tools/tool.ts';

/** Runs the open project's tests, in the story's worker. */
export async function runStoryTests(project: ProjectView, files = project.files('test')): Promise<TestResult[]> {
  const results: TestResult[] = [];
  for (const { file, text } of files.map((file) => ({ file, text: project.text(file)!.toString() }))) {
    results.push((await project.story.testResult({ file, text })).result);
  }
  return results;
}
