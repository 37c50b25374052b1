import { z } from 'zod';
import type { Arrangement, ListedTool } from '../runner/tiers.ts';
import { request } from './request.ts';

/** What a runner starts from: the tools as `tools/list` serves them, and how they are arranged. */
export interface RunnerTools extends Arrangement {
  tools: ListedTool[];
}

export const runnerRequests = {
  runnerTools: request<RunnerTools>()(z.void()),
};
