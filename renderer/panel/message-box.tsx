import { type KeyboardEvent, type ReactNode } from 'react';
import { MAX_MESSAGE_LENGTH } from '../../shared/contract/channel.ts';
import { report } from '../notices.ts';
import { Button } from '../ui/index.ts';
import type { Completion } from './mentions.tsx';
import './message-box.css';

interface Props {
  label: string;
  placeholder?: string;
  /** The button's label. */
  action: string;
  text: string;
  onChange: (text: string) => void;
  onSubmit: () => Promise<void>;
  isBusy?: boolean;
  autoFocus?: boolean;
  completion?: Completion;
  /** Shown over the text. */
  header?: ReactNode;
  /** Shown beside the button. */
  children?: ReactNode;
}

/** Enter submits, and Shift+Enter breaks the line. */
export function MessageBox(props: Props): ReactNode {
  const { label, placeholder, action, text, onChange, onSubmit, isBusy, autoFocus, completion } = props;
  const excess = text.trim().length - MAX_MESSAGE_LENGTH;
  const isReady = text.trim() !== '' && excess <= 0 && !isBusy;

  function submit(): void {
    if (isReady) onSubmit().catch(report);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return event.stopPropagation();
    completion?.onKeyDown(event);
    if (event.defaultPrevented || event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    submit();
  }

  return (
    <div className="message-box">
      {completion?.popup}
      {props.header}
      <textarea
        {...completion?.field}
        aria-label={label}
        placeholder={placeholder}
        autoFocus={autoFocus}
        dir="auto"
        value={text}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <footer>
        {excess > 0 ? (
          <span role="alert">Too long by {excess.toLocaleString('en')}. Shorten it, or put it in a note.</span>
        ) : (
          props.children
        )}
        <Button variant="primary" isDisabled={!isReady} onPress={submit}>
          {action}
        </Button>
      </footer>
    </div>
  );
}
