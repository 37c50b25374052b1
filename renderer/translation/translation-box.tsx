import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Row } from '../../shared/contract/translation.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { nameOf, writtenIn } from './language.ts';

/** Saves on Enter, which moves to the next line, and on leaving. Escape puts the old text back. */
export function TranslationBox({ row, language }: { row: Row; language: string }): ReactNode {
  const [draft, setDraft] = useState<string>();
  const [sent, setSent] = useState<{ text: string; over: Row }>();
  const unsaved = useRef<string>(undefined);
  const type = (text?: string): void => setDraft((unsaved.current = text));
  // What was sent shows until the row has been read again.
  const saved = sent?.over === row ? sent.text : row.translation;

  function save(): void {
    const text = unsaved.current;
    type(undefined);
    if (text === undefined || text === saved) return;
    setSent({ text, over: row });
    ask('translateLine', { language, id: row.id, text }).catch((error: unknown) => {
      setSent(undefined);
      type(unsaved.current ?? text);
      report(error);
    });
  }
  // A row that scrolls out of sight gets no blur.
  const saveLatest = useEffectEvent(save);
  useEffect(() => () => saveLatest(), []);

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
