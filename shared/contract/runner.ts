import { z } from 'zod';
import type { ListedTool } from '../runner/tiers.ts';
import { request } from './request.ts';

/** What a runner starts from: the tools as `tools/list` serves them, and the names of the resident ones. */
export interface RunnerTools {
  tools: ListedTool[];
  resident: string[];
}

export const runnerRequests = {
  runnerTools: request<RunnerTools>()(z.void()),
};
