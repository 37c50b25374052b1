import type { TestFile, TestResult } from '../../shared/playtest/story-tests/run-test.ts';
import type { ProjectView } from '../tools/tool.ts';

export function storyTests(project: Pick<ProjectView, 'files' | 'text'>, files = project.files('test')): TestFile[] {
  return files.map((file) => ({ file, text: project.text(file)!.toString() }));
}

/** Runs the open project's tests, in the story's worker. */
export async function runStoryTests(project: ProjectView, files?: string[]): Promise<TestResult[]> {
  const results: TestResult[] = [];
  for (const test of storyTests(project, files)) {
    results.push((await project.story.testResult(test)).result);
  }
  return results;
}
