import { Wrench } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Dialog, Popover } from 'react-aria-components';
import { WhereUsed } from '../../outline/where-used.tsx';
import { ContextMenu } from '../../ui/index.ts';
import { usePopup } from './commands.ts';
import { applyFix } from './fix-buttons.tsx';
import { Explanation } from './hover.tsx';
import { RenameField } from './rename-field.tsx';

const LABELS = { rename: 'Rename', uses: 'References', hover: 'Explanation' };
/** Lays the field's text over the name. */
const IN_PLACE = { offset: -26, crossOffset: -9 };

const close = (): void => usePopup.setState(undefined, true);

export function CaretPopup(): ReactNode {
  const popup = usePopup();
  const anchor = useRef<HTMLSpanElement>(null);
  useEffect(() => close, []);
  if (!popup) return null;
  const { left, top, bottom } = popup.at;
  return (
    <>
      <span ref={anchor} style={{ position: 'fixed', left, top, height: bottom - top }} />
      {popup.kind === 'fixes' ? (
        <ContextMenu
          label="Quick fixes"
          entries={popup.fixes.map((fix) => ({ label: fix.title, icon: Wrench, run: () => applyFix(fix) }))}
          anchor={anchor}
          onClose={close}
        />
      ) : (
        <Popover
          className="popover"
          isOpen
          triggerRef={anchor}
          onOpenChange={close}
          placement="bottom left"
          {...(popup.kind === 'rename' ? IN_PLACE : { offset: 4 })}
        >
          <Dialog className="caret-popup" data-kind={popup.kind} aria-label={LABELS[popup.kind]}>
            {popup.kind === 'rename' && <RenameField {...popup} onDone={close} />}
            {popup.kind === 'uses' && <WhereUsed target={popup.name.target} onOpen={close} />}
            {popup.kind === 'hover' && <Explanation hover={popup.hover} />}
          </Dialog>
        </Popover>
      )}
    </>
  );
}
