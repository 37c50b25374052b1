import type { Handlers } from '../../shared/contract/request.ts';
import type { runnerRequests } from '../../shared/contract/runner.ts';
import { arrangement, listTools } from '../tools/catalogue.ts';

export function runnerHandlers(): Handlers<typeof runnerRequests> {
  return {
    runnerTools: () => ({ tools: listTools(), ...arrangement }),
  };
}
