import { type ReactNode, useState } from 'react';
import { type Approval, MAX_MESSAGE_LENGTH, SCOPE_LABELS } from '../../shared/contract/channel.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button } from '../ui/index.ts';
import { Diff } from './diff.tsx';
import { spellUnseen } from './word-diff.ts';
import './card.css';

function bringIntoView(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'nearest' });
}

/** It never takes the focus, so a key that was meant for the script or a message decides nothing. */
export function ApprovalCard({ approval }: { approval: Approval }): ReactNode {
  const { id, agent, label, scopes, diff, startsTask } = approval;
  const [note, setNote] = useState('');
  const decide = (allow: boolean) =>
    void ask('decideApproval', { id, allow, note: (!allow && note.trim()) || undefined }).catch(report);
  const needs = scopes.filter((scope) => scope !== 'read').map((scope) => SCOPE_LABELS[scope]);
  return (
    <div className="panel-card approval" role="group" aria-label="Approval" ref={bringIntoView}>
      <section>
        <h2>
          <bdi>{spellUnseen(agent)}</bdi> asks to make this change <span>{needs.join(', ')}</span>
        </h2>
        <p>{spellUnseen(label)}</p>
        {startsTask && (
          <p>You did not ask for this here. Allowing it lets the agent carry on with a task of its own.</p>
        )}
        <Diff approval={id} files={diff} />
      </section>
      <footer>
        <input
          aria-label="Note for the agent"
          placeholder="If not, why?"
          dir="auto"
          maxLength={MAX_MESSAGE_LENGTH}
          value={note}
          onChange={(event) => setNote(event.target.value)}
        />
        <Button onPress={() => decide(false)}>Reject</Button>
        <Button variant="primary" onPress={() => decide(true)}>
          Allow once
        </Button>
      </footer>
    </div>
  );
}
