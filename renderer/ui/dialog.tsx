import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button } from './button.tsx';
import './dialog.css';

interface Props {
  title: string;
  /** Called on Escape and on a click outside. */
  onClose: () => void;
  /** The buttons at the foot. */
  actions?: ReactNode;
  /** What the dialog asks to do. It gets the last button, after "Cancel". */
  confirm?: { label: string; run: () => unknown; isDangerous?: boolean; isDisabled?: boolean; autoFocus?: boolean };
  wide?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, confirm, wide, children }: Props): ReactNode {
  return (
    <ModalOverlay className="dialog-scrim" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="dialog-box" data-wide={wide || undefined}>
        <AriaDialog className="dialog">
          <Heading slot="title">{title}</Heading>
          <div className="dialog-body">{children}</div>
          {(actions || confirm) && (
            <footer>
              {actions}
              {confirm && (
                <>
                  <Button onPress={() => onClose()}>Cancel</Button>
                  <Button
                    variant={confirm.isDangerous ? 'danger' : 'primary'}
                    isDisabled={confirm.isDisabled}
                    autoFocus={confirm.autoFocus}
                    onPress={() => confirm.run()}
                  >
                    {confirm.label}
                  </Button>
                </>
              )}
            </footer>
          )}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
