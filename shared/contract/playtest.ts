import { z } from 'zod';
import { MAX_RUNS, type Playtest } from '../playtest/report.ts';
import type { TestResult } from '../playtest/story-tests/run-test.ts';
import type { Location } from '../story/answers.ts';
import { expressionSchema } from './debug.ts';
import { healthRequests } from './health.ts';
import { request } from './request.ts';

const playtestSchema = z.object({
  runs: z.int().min(1).max(MAX_RUNS),
  seed: z
    .int()
    .min(0)
    .max(2 ** 32 - 1),
});

export type PlaytestAnswer = Playtest<Location> & { version: number };

const file = z.string().max(400);

export const playtestRequests = {
  /** Undefined if it was cancelled. */
  playtest: request<PlaytestAnswer | undefined>()(playtestSchema),
  cancelPlaytest: request()(z.void()),
  runStoryTests: request<TestResult[]>()(z.void()),
  /** Replies with the name that the test was given. */
  saveStoryTest: request<string>()(healthRequests.replayOpening.input.shape.route),
  changeStoryTest: request()(
    z.object({ file, name: file, ending: file.optional(), conditions: z.array(expressionSchema).max(100) }),
  ),
  removeStoryTest: request()(z.object({ file })),
};

export interface PlaytestEvents {
  playtestProgress: { done: number; total: number };
}
