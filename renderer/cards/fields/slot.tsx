import {
  createContext,
  type ReactNode,
  type RefObject,
  type SyntheticEvent,
  use,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import { Dialog, Popover } from 'react-aria-components';
import '../../ui/menu.css';
import './fields.css';

const Closing = createContext<() => void>(() => undefined);

/** Closes the popover that the caller is in. */
export const useClose = (): (() => void) => use(Closing);

/** `autoFocus` comes before a popover counts as the child of another, which would close on losing the focus. */
export function useFirstFocus(): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  return input;
}

interface Props {
  label: string;
  shown: ReactNode;
  /** An `unset` field is optional, and an `unpicked` one still has to be filled in. */
  state?: 'unset' | 'unpicked';
  startsOpen?: boolean;
  /** Mounted only while it is open. */
  children: ReactNode;
}

// React bubbles events out of a portal, where the cards would take them for their own.
const keep = (event: SyntheticEvent): void => event.stopPropagation();
const KEPT = { onClick: keep, onPaste: keep, onCopy: keep, onCut: keep, onContextMenu: keep };

/** A word of a sentence that opens its editor. As a combobox, its name is its label and never the writer's words. */
export function Slot({ label, shown, state, startsOpen = false, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const button = useRef<HTMLButtonElement>(null);
  const id = useId();
  const close = (): void => {
    setOpen(false);
    // One that opened by itself has nowhere else to give the focus back to.
    requestAnimationFrame(() => document.activeElement === document.body && button.current?.focus());
  };
  return (
    <>
      <button
        ref={button}
        type="button"
        role="combobox"
        className={state ? `slot slot-${state}` : 'slot'}
        dir="auto"
        aria-label={label}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        aria-controls={isOpen ? id : undefined}
        onClick={() => setOpen(true)}
        onKeyDown={(event) => (event.key === 'Enter' || event.key === ' ') && keep(event)}
      >
        {shown}
      </button>
      {isOpen && (
        <span role="presentation" hidden onKeyDown={keep} {...KEPT}>
          <Popover
            className="popover"
            isOpen
            triggerRef={button}
            onOpenChange={close}
            placement="bottom start"
            offset={4}
          >
            <Dialog id={id} className="slot-editor" aria-label={label}>
              <Closing value={close}>{children}</Closing>
            </Dialog>
          </Popover>
        </span>
      )}
    </>
  );
}
