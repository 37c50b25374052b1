import { clip, sizeOf } from '../clip.ts';
import type { Context } from './channel.ts';

const MAX_SELECTION_LENGTH = 4000;
/** Characters of JSON for a message and its context, which reach the agent in one result. */
const COMMAND_ROOM = 8000;

/**
 * Exactly what an agent gets beside the message `text`, while "Read" is on. A long selection is cut short and ends
 * in "…": its line numbers say where to read the rest. Applying this twice changes nothing.
 */
export function contextToSend(context: Context, text: string): Context {
  const { selection } = context;
  if (!selection) return context;
  const room = Math.min(MAX_SELECTION_LENGTH, roomForSelection(context, text));
  return { ...context, selection: { ...selection, text: clip(selection.text, room) } };
}

export function fitsInOneResult(context: Context, text: string): boolean {
  return roomForSelection(context, text) >= 0;
}

function roomForSelection(context: Context, text: string): number {
  return COMMAND_ROOM - sizeOf([text.trim(), { ...context, selection: undefined }]);
}
