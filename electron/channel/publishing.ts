import { basename } from 'node:path';
import type { Published, Stopped } from '../../shared/contract/publish.ts';
import { counted } from '../../shared/counted.ts';
import { Refusal } from '../../shared/refusal.ts';
import { publishingPlace, publishProject } from '../publish/publish-project.ts';
import { fit, untrusted, type Output } from '../tools/results.ts';
import { projectFor, type Room } from './access.ts';
import { finishCall } from './approvals.ts';
import { assess } from './assessment.ts';
import { showEvent } from './conversation.ts';
import { Blocked, permissionsOf, requireScopes } from './permissions.ts';
import { seatById, type SeatRow } from './seats.ts';
import { recordResult, type WriteCall } from './writes.ts';

const LIST_ROOM = 3000;

/** The only place that an agent can publish to. */
export function placeFor({ store }: Room, { projectId }: SeatRow): string {
  requireScopes(permissionsOf(store, projectId), ['publish']);
  const place = publishingPlace(store.db, projectId);
  if (place) return place.path;
  throw new Blocked('No place to publish to has been chosen. Ask the writer to choose one under "Publish…".');
}

/** The game lands only if the channel, the command, the scope and the place still hold once it is built. */
export async function publishFor(room: Room, call: WriteCall): Promise<Output> {
  const { store } = room;
  const seat = seatById(store, call.seatId);
  const project = projectFor(room, seat);
  const reassess = () => {
    if (placeFor(room, seat) !== call.place)
      throw new Refusal('The writer has chosen another place since. Call again.');
    return assess(room, seat, call, []);
  };
  const { command, tally } = reassess();
  const { version } = project;
  showEvent(store, call.slot, { type: 'tool', tool: call.tool, label: call.label, status: 'running' });
  const outcome = await publishProject(project, call.place!, { beforeLanding: reassess }).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error instanceof Blocked) throw error;
    throw new Refusal(error.message.replaceAll(call.place!, basename(call.place!)));
  });
  const result: Output = untrusted({ commandId: command!.id, version, ...told(outcome) });
  store.transaction(() => {
    finishCall(store, call, result);
    if (result.status === 'applied') recordResult(store, command!.id, call.fingerprint, result, tally);
  });
  return result;
}

function told(outcome: Published | Stopped): Output {
  if ('errors' in outcome) {
    const message = `The story has ${counted(outcome.errors.length, 'error')}, so nothing was published.`;
    return { status: 'error', message, errors: fit(outcome.errors, LIST_ROOM) };
  }
  const { path, form, bytes, languages, warnings } = outcome;
  return { status: 'applied', published: basename(path), form, bytes, languages, warnings: fit(warnings, LIST_ROOM) };
}
