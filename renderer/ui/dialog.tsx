import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import './dialog.css';

interface Props {
  title: string;
  /** Called on Escape and on a click outside. */
  onClose: () => void;
  /** The buttons at the foot. */
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, wide, children }: Props): ReactNode {
  return (
    <ModalOverlay className="dialog-scrim" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="dialog-box" data-wide={wide || undefined}>
        <AriaDialog className="dialog">
          <Heading slot="title">{title}</Heading>
          <div className="dialog-body">{children}</div>
          {actions && <footer>{actions}</footer>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
