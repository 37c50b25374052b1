import type { ReactNode } from 'react';
import type { SignedInClient } from '../../shared/contract/sign-in.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button, FieldGroup } from '../ui/index.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function SignedInClients({ clients }: { clients: SignedInClient[] }): ReactNode {
  return (
    <section className="settings-section">
      <FieldGroup label="Signed-in clients">
        {clients.length === 0 ? (
          <p className="settings-note">None. An agent is listed here once you let it sign in.</p>
        ) : (
          <ul className="settings-clients">
            {clients.map(({ id, name, publisher, isPublic, lastUsedAt }) => (
              <li key={id}>
                <strong className="truncated">
                  <bdi>{name}</bdi>
                  {publisher && ` (${publisher})`}
                </strong>
                <span className="settings-note">
                  {isPublic ? 'By the public address' : 'On this computer'} · last used {WHEN.format(lastUsedAt)}
                </span>
                <Button aria-label={`Revoke ${name}`} onPress={() => void ask('revokeClient', { id }).catch(report)}>
                  Revoke
                </Button>
              </li>
            ))}
          </ul>
        )}
      </FieldGroup>
    </section>
  );
}
