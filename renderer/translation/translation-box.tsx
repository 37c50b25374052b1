import { type KeyboardEvent, type ReactNode, type Ref, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Row } from '../../shared/contract/translation.ts';
import { ask, on } from '../bridge.ts';
import { report } from '../notices.ts';
import { useWorkspace } from '../store.ts';
import { nameOf, writtenIn } from './language.ts';

interface Props {
  row: Row;
  language: string;
  ref: Ref<HTMLTextAreaElement>;
}

let unsavedTexts = 0;

/** Undo and closing wait for what is typed here, as they do for the editor. */
function countUnsaved(change: number): void {
  if (change !== 0) useWorkspace.setState({ typing: (unsavedTexts += change) > 0 });
}

/** Saves on Enter, which moves to the next line, and on leaving. Escape puts the old text back. */
export function TranslationBox({ row, language, ref }: Props): ReactNode {
  const [draft, setDraft] = useState<string>();
  const [sent, setSent] = useState<{ text: string; over: string }>();
  const unsaved = useRef<string>(undefined);
  function type(text?: string): void {
    countUnsaved(Number(text !== undefined) - Number(unsaved.current !== undefined));
    setDraft((unsaved.current = text));
  }
  // What was sent shows until the row has been read again.
  if (sent && sent.over !== row.translation) setSent(undefined);
  const saved = sent?.text ?? row.translation;

  function save(): void {
    const text = unsaved.current?.trim();
    if (text !== undefined && text !== saved) {
      setSent({ text, over: row.translation });
      countUnsaved(1);
      ask('translateLine', { language, id: row.id, text })
        .catch((error: Error) => {
          setSent(undefined);
          report(`${error.message} This was not saved: ${text}`);
        })
        .finally(() => countUnsaved(-1));
    }
    type(undefined);
  }
  // There is no blur when the project closes, or when a row scrolls out of sight.
  const saveLatest = useEffectEvent(save);
  useEffect(() => {
    const stop = on('flush', () => saveLatest());
    return () => {
      stop();
      saveLatest();
    };
  }, []);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') type(undefined);
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    save();
    event.currentTarget.closest('li')!.nextElementSibling?.querySelector('textarea')?.focus();
  }

  return (
    <textarea
      ref={ref}
      {...writtenIn(language)}
      className="text-box"
      aria-label={`In ${nameOf(language)}`}
      aria-description={row.text}
      aria-invalid={!!row.problem}
      rows={1}
      spellCheck={false}
      value={draft ?? saved}
      onChange={({ target }) => type(target.value)}
      onBlur={save}
      onKeyDown={onKeyDown}
    />
  );
}
