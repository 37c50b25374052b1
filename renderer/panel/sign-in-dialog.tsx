import { type ReactNode, useEffect, useState } from 'react';
import { ModalContext } from 'react-aria-components';
import type { SignIn } from '../../shared/contract/sign-in.ts';
import { ask, on } from '../bridge.ts';
import { report } from '../notices.ts';
import { Button, Dialog } from '../ui/index.ts';
import './dialogs.css';

// The click that brings the writer back from their browser must not count as "Deny".
const STAY_OPEN = { shouldCloseOnInteractOutside: () => false };

/** Asks about the newest client that waits: the one whose page the writer has just seen. */
export function SignInDialog(): ReactNode {
  const [waiting, setWaiting] = useState<SignIn[]>([]);
  useEffect(() => {
    ask('watchSignIns').catch(report);
    return on('signIns', setWaiting);
  }, []);
  const signIn = waiting.at(-1);
  if (!signIn) return null;

  const decide = (connect: boolean) => void ask('decideSignIn', { id: signIn.id, connect }).catch(report);
  return (
    <ModalContext value={STAY_OPEN} key={signIn.id}>
      <Dialog
        title="Let this agent sign in?"
        onClose={() => decide(false)}
        actions={
          <>
            <Button onPress={() => decide(false)}>Deny</Button>
            <Button variant="primary" onPress={() => decide(true)}>
              Connect
            </Button>
          </>
        }
      >
        <p className="dialog-lead">
          Go on only if you just began this yourself, and your browser or your agent shows this number.
        </p>
        <p className="sign-in-number">{signIn.number}</p>
        <dl className="sign-in-facts">
          <dt>Calls itself</dt>
          <dd dir="auto">{signIn.name}</dd>
          {signIn.publisher && (
            <>
              <dt>Published by</dt>
              <dd>{signIn.publisher}</dd>
            </>
          )}
          <dt>Comes from</dt>
          <dd>{signIn.isPublic ? 'The internet, by your public address' : 'This computer'}</dd>
          <dt>Redirects to</dt>
          <dd>{signIn.redirect}</dd>
        </dl>
        <p className="dialog-lead">It sees nothing of a story until you give it that story’s start prompt.</p>
      </Dialog>
    </ModalContext>
  );
}
