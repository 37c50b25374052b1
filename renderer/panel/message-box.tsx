import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { MAX_MESSAGE_LENGTH } from '../../shared/contract/channel.ts';
import { report } from '../notices.ts';
import { Button } from '../ui/index.ts';

interface Props {
  label: string;
  placeholder: string;
  /** The button's label. */
  action: string;
  onSubmit: (text: string) => Promise<void>;
  /** Shown beside the button. */
  children?: ReactNode;
}

/** Enter submits, and Shift+Enter breaks the line. Text that could not be delivered comes back. */
export function MessageBox({ label, placeholder, action, onSubmit, children }: Props): ReactNode {
  const [text, setText] = useState('');
  const excess = text.trim().length - MAX_MESSAGE_LENGTH;
  const isReady = text.trim() !== '' && excess <= 0;

  function submit(): void {
    if (!isReady) return;
    setText('');
    onSubmit(text).catch((error: unknown) => {
      setText((typedSince) => text + typedSince);
      report(error);
    });
  }

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    submit();
  }

  return (
    <div className="message-box">
      <textarea
        aria-label={label}
        placeholder={placeholder}
        dir="auto"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={submitOnEnter}
      />
      <footer>
        {excess > 0 ? (
          <span role="alert">Too long by {excess.toLocaleString('en')}. Shorten it, or put it in a note.</span>
        ) : (
          children
        )}
        <Button variant="primary" isDisabled={!isReady} onPress={submit}>
          {action}
        </Button>
      </footer>
    </div>
  );
}
