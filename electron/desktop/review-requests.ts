import { hash } from 'node:crypto';
import mime from 'mime';
import type { Handlers } from '../../shared/contract/request.ts';
import type { reviewRequests } from '../../shared/contract/review.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Desk } from './desk.ts';

const MAX_PICTURE_BYTES = 8 * 2 ** 20;

export function reviewHandlers(desk: Desk): Handlers<typeof reviewRequests> {
  return {
    commandRecord({ commandId, seen }) {
      const changes = desk.current?.review.changes(commandId) ?? [];
      const stamp = hash('sha1', JSON.stringify(changes));
      return stamp === seen ? undefined : { stamp, changes };
    },
    reviewChange({ commandId, key, verdict }) {
      if (verdict === 'keep') desk.project.review.keep(commandId, key);
      else desk.project.review.turn(commandId, key, verdict);
    },
    async undoCommand({ commandId, overlaps }) {
      const { channels } = await desk.agents;
      try {
        channels.cancel(commandId);
      } catch (error) {
        // Only a command that has ended already refuses to be cancelled.
        if (!(error instanceof Refusal)) throw error;
      }
      return desk.project.review.undo(commandId, overlaps);
    },
    redoCommand: ({ commandId }) => desk.project.review.redo(commandId),
    placeOfChange: ({ commandId, key, offset }) => desk.project.review.place(commandId, key, offset),
    pastPicture({ file, hash }) {
      const bytes = desk.project.review.blob(hash);
      if (bytes.length > MAX_PICTURE_BYTES) return undefined;
      return `data:${mime.getType(file)};base64,${bytes.toString('base64')}`;
    },
  };
}
