import type { LucideIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { closePopup, useCards } from './cursor.ts';

export interface Offer {
  label: string;
  icon: LucideIcon;
  /** Another word that finds it. */
  alias?: string;
  run: () => void;
}

const MAX_SHOWN = 50;

/** Exact matches first, then those that start so, then the rest. */
export function matching(offers: readonly Offer[], filter: string): Offer[] {
  const sought = filter.toLowerCase();
  const tests = [
    (name: string) => name === sought,
    (name: string) => name.startsWith(sought),
    (name: string) => name.includes(sought),
  ];
  const found = tests.flatMap((test) =>
    offers.filter(({ label, alias = label }) => test(label.toLowerCase()) || test(alias.toLowerCase())),
  );
  return [...new Set(found)];
}

/** A list with a filter, at the caret's card. It answers each key at once, so Enter may follow the filter at any speed. */
export function Picker({ label, offers }: { label: string; offers: (filter: string) => Offer[] }): ReactNode {
  const id = useId();
  const [{ filter, active }, setState] = useState({ filter: '', active: 0 });
  const shown = offers(filter.trim()).slice(0, MAX_SHOWN);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    const way = key === 'ArrowUp' || (key === 'Tab' && shiftKey) ? -1 : Number(key === 'ArrowDown' || key === 'Tab');
    if (way) setState({ filter, active: (active + way + shown.length) % shown.length });
    else if (key === 'Enter') shown[active]?.run();
    else if (key === 'Escape' || (key === 'Backspace' && !filter)) closePopup();
    else return;
    event.preventDefault();
  }

  return (
    <div className="popover card-picker">
      <input
        autoFocus
        dir="auto"
        role="combobox"
        aria-label={label}
        aria-expanded
        aria-controls={id}
        aria-activedescendant={shown[active] && `${id}-${active}`}
        placeholder={label}
        value={filter}
        onChange={({ target }) => setState({ filter: target.value, active: 0 })}
        onKeyDown={onKeyDown}
        onBlur={() => useCards.setState({ popup: undefined })}
      />
      <div
        id={id}
        className="menu"
        role="listbox"
        aria-label={label}
        tabIndex={-1}
        onMouseDown={(event) => event.preventDefault()}
      >
        {shown.map(({ label, icon: Icon, run }, index) => (
          <div
            key={index}
            id={`${id}-${index}`}
            ref={index === active ? (option) => option?.scrollIntoView({ block: 'nearest' }) : undefined}
            role="option"
            aria-selected={index === active}
            data-focused={index === active || undefined}
            onClick={run}
          >
            <Icon />
            <bdi>{label}</bdi>
          </div>
        ))}
      </div>
      {shown.length === 0 && <p>No card has that name.</p>}
    </div>
  );
}
