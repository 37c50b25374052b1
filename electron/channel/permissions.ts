import { DEFAULT_PERMISSIONS, SCOPE_LABELS, type Permissions, type Scope } from '../../shared/contract/channel.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Store } from './store.ts';

/** A call that is well formed, but that the caller has no right to make now. */
export class Blocked extends Refusal {}

export function permissionsOf(store: Store, projectId: number): Permissions {
  const row = store.get<{ value: string }>('SELECT value FROM permissions WHERE project_id = ?', projectId);
  return row ? (JSON.parse(row.value) as Permissions) : DEFAULT_PERMISSIONS;
}

export function savePermissions(store: Store, projectId: number, permissions: Permissions): void {
  store.run('INSERT OR REPLACE INTO permissions VALUES (?, ?)', projectId, JSON.stringify(permissions));
  store.publish(projectId, { type: 'state', state: { permissions } });
}

export function requireScopes({ scopes }: Permissions, needed: readonly Scope[], reason = ''): void {
  const missing = needed.filter((scope) => !scopes[scope]).map((scope) => `"${SCOPE_LABELS[scope]}"`);
  if (missing.length === 0) return;
  throw new Blocked(
    `This needs ${missing.join(' and ')}, which the writer has off in Permissions. ${reason}` +
      'Do not work around it: ask the writer, or report what you could not do.',
  );
}

export function isApprovalDue({ ask }: Permissions, needed: readonly Scope[]): boolean {
  return ask === 'always' || (ask === 'risky' && (needed.includes('publish') || needed.includes('delete')));
}
