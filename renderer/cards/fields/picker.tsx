import { useVirtualizer } from '@tanstack/react-virtual';
import { Check } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { PlayButton, Thumbnail } from '../../assets/index.ts';
import { report } from '../../notices.ts';
import '../../ui/long-list.css';
import { useClose, useFirstFocus } from './slot.tsx';

export interface Option {
  label: string;
  detail?: string;
  picture?: string;
  audio?: string;
  isCurrent?: boolean;
  pick: () => unknown;
}

interface Props {
  /** What the search box says. */
  prompt: string;
  options: readonly Option[];
  /** What can be made of words that name none of the options. */
  create?: (typed: string) => Option[];
  /** Shown under the list. */
  children?: ReactNode;
}

/** Case, accents and what parts the words do not count. */
function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();
}

/** A searchable list that renders only the rows in sight. */
export function Picker({ prompt, options, create, children }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [moved, setMoved] = useState<number>();
  const scroller = useRef<HTMLDivElement>(null);
  const [id, close, input] = [useId(), useClose(), useFirstFocus()];
  const keys = useMemo(() => options.map(({ label }) => folded(label)), [options]);
  const wanted = folded(typed);
  const words = wanted.split(' ');
  const exact = options.filter((_, index) => keys[index] === wanted);
  const rows = [
    ...exact,
    ...options.filter((_, index) => keys[index] !== wanted && words.every((word) => keys[index]!.includes(word))),
    ...(wanted && exact.length === 0 ? (create?.(typed.trim()) ?? []) : []),
  ];
  const current = wanted
    ? 0
    : Math.max(
        0,
        rows.findIndex(({ isCurrent }) => isCurrent),
      );
  const active = Math.min(moved ?? current, rows.length - 1);
  const height = options.some(({ picture }) => picture) ? 44 : 30;
  // oxlint-disable-next-line react/incompatible-library -- the build does not use React Compiler
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => height,
    overscan: 4,
  });
  useLayoutEffect(() => list.measure(), [list, height]);
  useEffect(() => list.scrollToIndex(current), [list, current, wanted]);
  const items = list.getVirtualItems().map(({ index, start }) => ({ index, top: start, row: rows[index]! }));

  function pick(row: Option): void {
    close();
    Promise.resolve().then(row.pick).catch(report);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || rows.length === 0) return;
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    if (step === 0) return pick(rows[active]!);
    const next = (active + step + rows.length) % rows.length;
    setMoved(next);
    list.scrollToIndex(next);
  }

  return (
    <div className="picker">
      <input
        className="text-box"
        dir="auto"
        ref={input}
        role="combobox"
        aria-label={prompt}
        aria-expanded
        aria-controls={id}
        aria-activedescendant={items.some(({ index }) => index === active) ? `${id}-${active}` : undefined}
        placeholder={prompt}
        maxLength={200}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setMoved(undefined);
        }}
        onKeyDown={onKeyDown}
      />
      <div className="long-list picker-rows" ref={scroller} role="group" aria-label="Matches" tabIndex={0}>
        <div id={id} role="listbox" aria-label="Matches" style={{ height: list.getTotalSize() }}>
          {items.map(({ index, top, row }) => (
            <button
              key={index}
              id={`${id}-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              aria-setsize={rows.length}
              aria-posinset={index + 1}
              style={{ top, height }}
              onClick={() => pick(row)}
            >
              {row.picture && <Thumbnail file={row.picture} />}
              <span dir="auto">{row.label}</span>
              {row.isCurrent && <Check />}
              {row.detail && <small dir="auto">{row.detail}</small>}
            </button>
          ))}
        </div>
        {/* Beside the list, since an option may hold no control. */}
        {items.map(
          ({ top, row: { audio } }) =>
            audio && (
              <span key={audio} className="picker-play" style={{ top, height }}>
                <PlayButton file={audio} />
              </span>
            ),
        )}
      </div>
      {rows.length === 0 && <p>{create && !wanted ? 'None yet. Type a name to make one.' : 'Nothing matches.'}</p>}
      {children}
    </div>
  );
}
