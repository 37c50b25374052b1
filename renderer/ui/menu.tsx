import type { LucideIcon } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import './menu.css';

export interface MenuEntry {
  label: string;
  icon?: LucideIcon;
  /** Its shortcut, as it is shown. */
  keys?: string;
  isDanger?: boolean;
  isDisabled?: boolean;
  run: () => void;
}

function Entries({
  entries,
  ...menu
}: {
  entries: readonly MenuEntry[];
  'aria-label'?: string;
  onClose?: () => void;
}): ReactNode {
  return (
    <AriaMenu className="menu" autoFocus="first" {...menu}>
      {entries.map(({ label, icon: Icon, keys, isDanger, isDisabled, run }) => (
        <MenuItem
          key={label}
          textValue={label}
          data-danger={isDanger || undefined}
          isDisabled={isDisabled}
          onAction={run}
        >
          {Icon && <Icon />}
          {label}
          {keys && <kbd aria-hidden>{keys}</kbd>}
        </MenuItem>
      ))}
    </AriaMenu>
  );
}

/** A menu that its one child, a `Button` or an `IconButton`, opens. */
export function Menu({ entries, children }: { entries: readonly MenuEntry[]; children: ReactNode }): ReactNode {
  return (
    <MenuTrigger>
      {children}
      <Popover className="popover" placement="bottom start" offset={4}>
        <Entries entries={entries} />
      </Popover>
    </MenuTrigger>
  );
}

interface ContextMenuProps {
  label: string;
  entries: readonly MenuEntry[];
  /** The element that it is about. */
  anchor: RefObject<Element | null>;
  onClose: () => void;
}

/** A menu that is open for as long as it is rendered, so that a long list needs only one. */
export function ContextMenu({ label, entries, anchor, onClose }: ContextMenuProps): ReactNode {
  return (
    <Popover
      className="popover"
      isOpen
      triggerRef={anchor}
      onOpenChange={onClose}
      placement="bottom start"
      offset={2}
      aria-label={label}
    >
      <Entries entries={entries} aria-label={label} onClose={onClose} />
    </Popover>
  );
}
