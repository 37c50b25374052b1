import type { Handlers } from '../../shared/contract/request.ts';
import type { runnerRequests } from '../../shared/contract/runner.ts';
import { catalogue, listTools } from '../tools/catalogue.ts';
import type { Desk } from './desk.ts';

export function runnerHandlers(_desk: Desk): Handlers<typeof runnerRequests> {
  return {
    runnerTools: () => ({
      tools: listTools(),
      resident: catalogue.filter(({ resident }) => resident).map(({ name }) => name),
    }),
  };
}
