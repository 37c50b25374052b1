import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Notice } from '../../shared/contract/window.ts';
import { dismiss, notify, report } from '../notices.ts';
import type { OutlineRow } from './outline-rows.ts';

interface Props {
  row: OutlineRow;
  onName: (name: string) => Promise<void>;
  /** `byKey` is false when the writer has clicked elsewhere. */
  onCancel: (byKey: boolean) => void;
}

/** Names a row in place. A name that is refused on Enter stays, to be mended. */
export function NameField({ row, onName, onCancel }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // Not `autoFocus`, which comes while the menu that asked for it still holds the page inert.
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const [refusal, setRefusal] = useState<Notice>();
  useEffect(() => {
    if (!refusal) return undefined;
    notify(refusal);
    return () => dismiss(refusal);
  }, [refusal]);
  const isSettled = useRef(false);
  function finish(name: string | undefined, byKey: boolean): void {
    if (isSettled.current) return;
    isSettled.current = true;
    // Enter on a draft without a name takes the stock one.
    if (name === undefined || (name === row.name && !(row.isDraft && byKey))) return onCancel(byKey);
    onName(name).catch((error: Error) => {
      isSettled.current = false;
      if (byKey) return setRefusal({ tone: 'problem', text: error.message });
      report(error);
      onCancel(false);
    });
  }
  return (
    <input
      ref={input}
      className="text-box"
      dir="auto"
      aria-label={row.kind === 'chapter' ? 'Chapter title' : 'Scene name'}
      placeholder={row.kind === 'chapter' ? 'Chapter title' : 'Scene name'}
      maxLength={200}
      defaultValue={row.name}
      onBlur={({ target }) => finish(target.value, false)}
      onKeyDown={({ key, nativeEvent, currentTarget }) => {
        if (nativeEvent.isComposing) return;
        if (key === 'Enter') nativeEvent.preventDefault();
        if (key === 'Enter' || key === 'Escape') finish(key === 'Enter' ? currentTarget.value : undefined, true);
      }}
    />
  );
}
