import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { z } from 'zod';
import type { Extensions, StopReason } from '../../../shared/debug/protocol.ts';
import type { Move, Session } from './session.ts';

/** Each checks its request, and returns the move to make once the client has had its response. */
export const moveRequests = {
  continue: (session) => () => session.forward(undefined),
  next: (session) => () => session.forward(session.depth),
  stepIn: (session) => () => session.forward(Infinity),
  stepOut: (session) => () => session.forward(session.depth > 1 ? session.depth - 1 : undefined),
  stepBack: (session) => () => session.stepBack(),
  reverseContinue: (session) => () => session.reverse(),
  pick: (session, given) => session.answer(z.object({ option: z.int() }).parse(given).option),
  reply: (session, given) => session.answer(z.object({ text: z.string() }).parse(given).text),
} satisfies Record<string, (session: Session, given: unknown) => () => Move>;

/** Stock clients know nothing of our requests, so they are told what to type. */
export const CONSOLE_HINTS: Partial<Record<StopReason, string>> = {
  choice: 'Type "pick" and the number of an option in the debug console.',
  ask: 'Type "reply" and your answer in the debug console.',
};

/** The request that a line of the debug console stands for. */
export function typedRequest(
  { expression, context }: Dap.EvaluateArguments,
  isAsked: boolean,
): { [Name in keyof Extensions]: [Name, Extensions[Name]] }[keyof Extensions] | undefined {
  if (context !== 'repl') return undefined;
  const option = /^\s*pick\s+(\d+)\s*$/i.exec(expression)?.[1];
  if (option) return ['pick', { option: Number(option) }];
  const reply = isAsked && /^\s*reply(?:\s(.*))?$/is.exec(expression);
  return reply ? ['reply', { text: reply[1] ?? '' }] : undefined;
}
