import { type ReactNode, useRef, useState } from 'react';
import { Refusal } from '../../../shared/refusal.ts';
import { TextField } from '../../ui/index.ts';
import { useClose, useFirstFocus } from './slot.tsx';

interface Props {
  label: string;
  value: string;
  hint?: string;
  /** One of several controls: it is not focused first, and Enter leaves the popover open. */
  isInRow?: boolean;
  /** What it throws is shown under the text, which stays to be put right. */
  onEnter: (text: string) => unknown;
}

/** Text that is taken on Enter or on leaving it. */
export function Entry({ label, value, hint, isInRow, onEnter }: Props): ReactNode {
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const isSettled = useRef(true);
  const [close, input] = [useClose(), useFirstFocus()];
  async function take(): Promise<boolean> {
    if (isSettled.current || draft === undefined) return !problem;
    isSettled.current = true;
    try {
      await onEnter(draft);
      setDraft(undefined);
      return true;
    } catch (error) {
      setProblem((error as Error).message);
      return false;
    }
  }
  return (
    <div className="slot-entry">
      <TextField
        label={label}
        isLabelHidden={isInRow}
        ref={isInRow ? undefined : input}
        value={draft ?? value}
        aria-invalid={!!problem}
        onFocus={({ target }) => target.select()}
        onChange={(text) => {
          isSettled.current = false;
          setDraft(text);
          setProblem(undefined);
        }}
        onBlur={() => void take()}
        onKeyDown={({ key }) => {
          if (key === 'Escape') isSettled.current = true;
          if (key === 'Enter') void take().then((isTaken) => isTaken && !isInRow && close());
        }}
      />
      {problem ? <p role="alert">{problem}</p> : hint && <p>{hint}</p>}
    </div>
  );
}

export function numberFrom(typed: string, least = -Infinity): number {
  const number = Number(typed.normalize('NFKC').trim() || NaN);
  if (!Number.isFinite(number)) throw new Refusal('Write a number, such as 2 or 0.5.');
  if (number < least) throw new Refusal(`Write a number that is ${least} or more.`);
  return number;
}
