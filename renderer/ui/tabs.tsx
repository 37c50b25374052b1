import type { LucideIcon } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import './tabs.css';

interface Props<Name extends string> {
  label: string;
  tabs: Record<Name, { icon: LucideIcon }>;
  current: Name;
  onChange: (name: Name) => void;
}

/** Where there is too little room, only the current tab shows its name. */
export function Tabs<Name extends string>({ label, tabs, current, onChange }: Props<Name>): ReactNode {
  const names = Object.keys(tabs) as Name[];

  function move({ key, currentTarget }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = (names.indexOf(current) + step + names.length) % names.length;
    onChange(names[next]!);
    (currentTarget.children[next] as HTMLElement).focus();
  }

  return (
    <div className="tabs" role="tablist" aria-label={label} onKeyDown={move}>
      {names.map((name) => {
        const Icon: LucideIcon = tabs[name].icon;
        const isCurrent = name === current;
        return (
          <button
            key={name}
            role="tab"
            title={name}
            aria-selected={isCurrent}
            tabIndex={isCurrent ? 0 : -1}
            onClick={() => onChange(name)}
          >
            <Icon />
            <span>{name}</span>
          </button>
        );
      })}
    </div>
  );
}
