import { SCOPES, type FileDiff, type Scope } from '../../shared/contract/channel.ts';
import type { Change, Edit } from '../../shared/project/change.ts';
import type { Project } from '../project/project.ts';
import { commandFor, projectFor, requireOpen, type Room } from './access.ts';
import { ownTask, type CommandRow } from './commands.ts';
import { newDeletes } from './deletes.ts';
import { diffOf } from './diffs.ts';
import { isApprovalDue, permissionsOf, requireScopes } from './permissions.ts';
import { scopesOf } from './scopes.ts';
import type { SeatRow } from './seats.ts';
import type { Store } from './store.ts';
import { tallyOf, type Tally } from './tally.ts';
import { appliedTallies, type WriteCall } from './writes.ts';

const MOVING = 'To move lines, remove and add them in one call.';

/** A write that the permissions allow, as things stand. It holds only until the next `await`. */
export interface Assessment {
  project: Project;
  /** Undefined before the first write of a seat's own task. */
  command: CommandRow | undefined;
  change: Change;
  diff: FileDiff[];
  tally: Tally;
  scopes: Scope[];
  startsTask: boolean;
  needsApproval: boolean;
}

/** The command that a write counts towards, open or not. */
export function commandOf(store: Store, seat: SeatRow, commandId: string | undefined): CommandRow | undefined {
  return commandId ? commandFor(store, seat, commandId) : ownTask(store, seat.id);
}

/** Checks channel, command, version and scopes, in one synchronous step. Throws Blocked, Conflict or Refusal. */
export function assess(room: Room, seat: SeatRow, call: WriteCall, edits: readonly Edit[]): Assessment {
  const { store } = room;
  const project = projectFor(room, seat);
  const command = commandOf(store, seat, call.args.commandId);
  if (command) requireOpen(command);

  const origin = { kind: 'agent', commandId: command?.id ?? '', agent: seat.agent } as const;
  const change = { origin, version: call.args.version, label: call.label, edits };
  const earlier = command ? appliedTallies(store, command.id) : [];
  const { diff, tally, deletes, scopes } = effectOf(project, change, call, earlier);
  const permissions = permissionsOf(store, seat.projectId);
  const reason =
    deletes.length > 0 ? `Over the whole command it removes ${deletes.slice(0, 5).join(', ')}. ${MOVING} ` : '';
  requireScopes(permissions, scopes, reason);
  const startsTask = (command?.own ?? true) && earlier.length === 0;
  const needsApproval = startsTask || isApprovalDue(permissions, scopes);
  return { project, command, change, diff, tally, scopes, startsTask, needsApproval };
}

type Effect = Pick<Assessment, 'diff' | 'tally' | 'scopes'> & { deletes: string[] };

const lastEffects = new WeakMap<Project, { key: string; effect: Effect }>();

/** A call that waits is assessed again before it lands, and on the same version it comes to the same. */
function effectOf(
  project: Project,
  change: Change,
  { fingerprint, place }: WriteCall,
  earlier: readonly Tally[],
): Effect {
  if (place) return { diff: [], tally: tallyOf([], project.parser, earlier), deletes: [], scopes: ['publish'] };
  const files = project.prepare(change, fingerprint);
  const key = JSON.stringify([fingerprint, project.version, change.origin]);
  const last = lastEffects.get(project);
  if (last?.key === key) return last.effect;

  const tally = tallyOf(files, project.parser, earlier);
  const deletes = newDeletes(earlier, tally);
  const needed = new Set(scopesOf(files, project.parser));
  if (deletes.length > 0) needed.add('delete');
  const effect = { diff: diffOf(files), tally, deletes, scopes: SCOPES.filter((scope) => needed.has(scope)) };
  lastEffects.set(project, { key, effect });
  return effect;
}
