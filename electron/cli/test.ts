import { counted } from '../../shared/counted.ts';
import { runTest, unreadableTest, type TestResult } from '../../shared/playtest/story-tests/run-test.ts';
import { compareFiles, kindOf } from '../../shared/project/paths.ts';
import { compileHeader } from '../../shared/story/compiler/compile-story.ts';
import { Folder } from '../project/folder.ts';
import { whyNot } from '../project/why-not.ts';
import type { Outcome } from './outcome.ts';
import { playable } from './playable.ts';

const NONE = 'There are no tests in tests/ yet. Make one in the app, with "Save as test".';

export async function testStory(dir: string): Promise<Outcome> {
  const { story, error } = await playable(dir, 'tested');
  if (error) return { json: { passed: 0, failed: 0, tests: [], error }, text: error, problem: true };
  const [folder, header] = [new Folder(dir), compileHeader(story)];
  const tests = folder
    .list()
    .filter((file) => kindOf(file) === 'test')
    .sort(compareFiles)
    .map((file) => {
      let text: string;
      try {
        text = folder.readText(file);
      } catch (cause) {
        return unreadableTest(file, whyNot(`read ${file}`, cause).message);
      }
      return runTest(story, header, { file, text });
    });
  const passed = tests.filter((test) => test.passed).length;
  return {
    json: { passed, failed: tests.length - passed, tests },
    text: tests[0]
      ? `${tests.flatMap(describe).join('\n')}\n\n${passed} of ${counted(tests.length, 'test')} passed.`
      : NONE,
    problem: passed < tests.length,
  };
}

function describe({ name, passed, failures, notes }: TestResult): string[] {
  return [
    `${passed ? 'pass' : 'FAIL'}  ${name}`,
    ...failures.map(({ file, line, message }) => `      ${file}:${line}: ${message}`),
    ...notes.map((note) => `      note: ${note}`),
  ];
}
