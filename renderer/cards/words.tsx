import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { difference, merged } from '../../shared/cards/prose.ts';
import type { Prose } from '../../shared/story/nodes.ts';
import { parser } from '../parser.ts';
import { Misspellings } from '../spelling/misspellings.tsx';
import { publishField } from './cursor.ts';

interface WordsProps {
  line: number;
  label: string;
  words: string;
  placeholder?: string;
  /** The whole line, if it is prose whose markup should be set while the caret is elsewhere. */
  written?: string;
  onType: (words: string) => void;
}

/** Words that are edited in place. The field is touched only where it differs, which spares the caret and an IME. */
export function Words({ line, label, words, placeholder, written, onType }: WordsProps): ReactNode {
  const ref = useRef<HTMLTextAreaElement>(null);
  // While an IME composes, the field is its alone, and what comes from elsewhere waits.
  const [isComposing, setComposing] = useState(false);
  const inField = useRef(words);
  useLayoutEffect(() => {
    const field = ref.current!;
    if (isComposing || field.value === words) return;
    inField.current = words;
    const { from, to, insert } = difference(field.value, words);
    field.setRangeText(insert, from, to, field.selectionStart === from && from === to ? 'end' : 'preserve');
  });
  const parsed = written && /[[{]/.test(words) && parser.parseLine(written);
  return (
    <div className="card-prose">
      <textarea
        ref={ref}
        className="card-words"
        dir="auto"
        rows={1}
        aria-label={label}
        placeholder={placeholder}
        onInput={({ currentTarget }) => {
          onType(merged(inField.current, currentTarget.value.replace(/\p{Cc}/gu, ' '), words));
          inField.current = currentTarget.value;
        }}
        onCompositionStart={() => setComposing(true)}
        onCompositionEnd={() => setComposing(false)}
        onSelect={({ currentTarget }) => document.activeElement === currentTarget && publishField(line, currentTarget)}
      />
      {written && <Misspellings field={ref} prose={words} />}
      {parsed && 'prose' in parsed && (
        <p className="card-set" dir="auto" aria-hidden>
          {typeset(parsed.prose, written)}
        </p>
      )}
    </div>
  );
}

function typeset(prose: Prose, written: string): ReactNode {
  return prose.map((part) => {
    if (part.kind === 'text') return part.text;
    if (part.kind !== 'style') return <code key={part.from}>{written.slice(part.from, part.to)}</code>;
    return (
      <span key={part.from} data-style={part.style}>
        {typeset(part.parts, written)}
      </span>
    );
  });
}
