import { Fragment, type ReactNode, type RefObject, useEffect, useState } from 'react';
import { report } from '../notices.ts';
import { misspeltInProse, offerSpellings, PAUSE_MS, useOwnWords, type Word } from './speller.ts';
import './misspellings.css';

interface MisspellingsProps {
  field: RefObject<HTMLTextAreaElement | null>;
  prose: string;
}

/** Marks the misspelt words of a text box, which cannot be styled in part, on an unseen copy that lies over it. */
export function Misspellings({ field, prose }: MisspellingsProps): ReactNode {
  const ownWords = useOwnWords(({ words }) => words);
  const [found, setFound] = useState<Word[]>([]);
  // Marks stay through typing for as long as their words stay put.
  const marks = found.filter(({ from, to, word }) => prose.slice(from, to).replaceAll('’', "'") === word);

  useEffect(() => {
    const timer = setTimeout(async () => {
      const [words = []] = await misspeltInProse([prose]).catch(() => []);
      setFound(words);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [prose, ownWords]);

  useEffect(() => {
    const box = field.current!;
    function offer(event: MouseEvent): void {
      const mark = marks.find(({ from, to }) => from <= box.selectionStart && box.selectionEnd <= to);
      if (!mark) return;
      event.preventDefault();
      event.stopPropagation();
      offerSpellings(mark.word).then((replacement) => {
        if (!replacement || box.value !== prose) return;
        box.setRangeText(replacement, mark.from, mark.to, 'end');
        box.dispatchEvent(new InputEvent('input', { bubbles: true }));
      }, report);
    }
    box.addEventListener('contextmenu', offer);
    return () => box.removeEventListener('contextmenu', offer);
  });

  if (marks.length === 0) return null;
  return (
    <div className="misspellings" dir="auto" aria-hidden>
      {marks.map(({ from, to }, index) => (
        <Fragment key={from}>
          {prose.slice(marks[index - 1]?.to, from)}
          <span className="misspelt">{prose.slice(from, to)}</span>
        </Fragment>
      ))}
      {prose.slice(marks.at(-1)!.to)}
    </div>
  );
}
