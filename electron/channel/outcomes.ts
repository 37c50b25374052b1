import type { EventBody, ToolStatus } from '../../shared/contract/channel.ts';
import { Conflict } from '../../shared/project/change.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Project } from '../project/project.ts';
import { clip, untrusted, type Output } from '../tools/results.ts';
import { excerpt } from '../tools/text.ts';
import { Blocked } from './permissions.ts';

const LINES_BEFORE_CONFLICT = 5;
const MAX_MESSAGE_LENGTH = 2000;

/** Every failure, as the one shape that an agent gets. */
export function refusalOf(error: unknown): Output {
  const expected = error instanceof Refusal || error instanceof Conflict;
  if (!expected) console.error(error);
  const status = error instanceof Blocked ? 'blocked' : error instanceof Conflict ? 'conflict' : 'error';
  // An unexpected error's message may hold paths of the writer's computer.
  const message = expected ? error.message : 'Greenroom failed to do this. Try once more, then tell the writer.';
  return { status, message: clip(message, MAX_MESSAGE_LENGTH) };
}

/** A conflict comes with the text as it is now, so that the agent can try again without another read. */
export function conflictOf(conflict: Conflict, project: Project): Output {
  const { file, line } = conflict;
  const text = project.files().includes(file) ? project.text(file) : undefined;
  const from = Math.max(1, Math.min(line, text?.lines ?? 1) - LINES_BEFORE_CONFLICT);
  return untrusted({
    ...refusalOf(conflict),
    next: 'Nothing was written. Make your edit again on the current text, with this version.',
    version: project.version,
    file,
    ...(text && excerpt(text, { from, to: line + 40 }, 5000)),
  });
}

/** A finished call, as the panel shows it. */
export function toolEvent(tool: string, label: string, { status, message }: Output): EventBody & { type: 'tool' } {
  if (status === undefined || status === 'applied') return { type: 'tool', tool, label, status: 'done' };
  // What follows the first sentence is advice for the agent.
  const text = typeof message === 'string' ? message.split(/(?<=\.) (?=\p{Lu})/u)[0] : undefined;
  return { type: 'tool', tool, label, status: status as ToolStatus, text };
}
