import { readExpression } from '../../debug/queries.ts';
import { Refusal } from '../../refusal.ts';
import { Evaluation } from '../../runtime/evaluation.ts';
import { StoryError } from '../../runtime/limits.ts';
import type { Header } from '../../runtime/program.ts';
import type { State } from '../../runtime/state.ts';
import type { Location } from '../../story/answers.ts';
import type { Story } from '../../story/story.ts';
import { stemOf } from '../../project/paths.ts';
import { UNNAMED } from '../report.ts';
import { locationIn } from '../location-in.ts';
import { actualValues } from './actual-values.ts';
import { parseTest, type Expectations, type StoryTest } from './test-file.ts';
import { listed, walk, type Walk } from './walk.ts';

export interface TestFile {
  file: string;
  text: string;
}

export interface TestResult extends Expectations {
  name: string;
  file: string;
  passed: boolean;
  picks: number;
  /** Each at the place in the story where it shows, or in the test if that cannot be read. */
  failures: (Location & { message: string })[];
  notes: string[];
}

export function unreadableTest(file: string, message: string): TestResult {
  const failures = [{ file, line: 1, message }];
  return { name: stemOf(file), file, passed: false, picks: 0, conditions: [], failures, notes: [] };
}

export function runTest(story: Story, header: Header, { file, text }: TestFile): TestResult {
  let test: StoryTest;
  try {
    test = parseTest(text);
  } catch (error) {
    if (error instanceof Refusal) return unreadableTest(file, error.message);
    throw error;
  }
  const { ending, conditions, moves } = test;
  const { stop, state, notes, ...spot } = walk(story, header, test);
  const messages =
    stop.type === 'failure'
      ? [stop.message]
      : [wrongEnding(ending, stop), ...conditions.map((condition) => untrue(condition, story, header, state))];
  const failures = messages.flatMap((message) => (message ? { ...locationIn(story, spot), message } : []));
  const picks = moves.filter(({ kind }) => kind === 'pick').length;
  return { name: stemOf(file), file, passed: failures.length === 0, picks, ending, conditions, failures, notes };
}

function wrongEnding(
  expected: string | undefined,
  stop: Exclude<Walk['stop'], { type: 'failure' }>,
): string | undefined {
  if (expected === undefined) return undefined;
  if (stop.type === 'choice') {
    return `The route should end at "${expected}", but meets a new choice, which offers ${listed(stop.options)}.`;
  }
  const name = stop.name ?? UNNAMED;
  return name === expected ? undefined : `The route should end at "${expected}", but ends at "${name}".`;
}

function untrue(condition: string, story: Story, header: Header, state: State): string | undefined {
  try {
    const expression = readExpression(story, condition, undefined, true);
    if (new Evaluation(state, header.variables).value(expression)) return undefined;
    return `Expected ${condition}, but ${actualValues(expression, header, state) || 'that is never so'}.`;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    if (error instanceof StoryError) return `The condition "${condition}" cannot be worked out. ${error.message}`;
    throw error;
  }
}
