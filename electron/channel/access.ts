import { isOpen } from '../../shared/contract/channel.ts';
import type { Project } from '../project/project.ts';
import { commandById, type CommandRow } from './commands.ts';
import { Blocked, permissionsOf, requireScopes } from './permissions.ts';
import { channelOf, type SeatRow } from './seats.ts';
import type { Store } from './store.ts';

/** The channel's records, and the project that the writer has open at this moment. */
export interface Room {
  readonly store: Store;
  project: Project | undefined;
}

export const ENDED = 'The channel has ended. Stop, and make no more calls.';
export const NOT_OPEN =
  "This channel's project is not the one open in Greenroom. Keep waiting, or ask the writer to open it again.";

export function requireChannel(store: Store, seat: SeatRow): void {
  if (!channelOf(store, seat)) throw new Blocked(ENDED);
}

/** The only way from a seat to a project. Rights can change at any `await`, so ask again after each. */
export function projectFor({ store, project }: Room, seat: SeatRow): Project {
  requireChannel(store, seat);
  if (project?.id !== seat.projectId) throw new Blocked(NOT_OPEN);
  requireScopes(permissionsOf(store, seat.projectId), ['read']);
  return project;
}

export function commandFor(store: Store, seat: SeatRow, commandId: string): CommandRow {
  const command = commandById(store, commandId);
  if (command?.seatId !== seat.id) {
    throw new Blocked('This seat holds no command with that id. Use the id that wait_for_builder_command gave you.');
  }
  return command;
}

export function requireOpen({ state }: CommandRow): void {
  if (isOpen(state)) return;
  const how = state === 'cancelled' ? 'was cancelled by the writer' : 'has been reported as finished';
  throw new Blocked(`That command ${how}. Do no more for it, and call wait_for_builder_command.`);
}
