import type { ReactNode } from 'react';
import { CopyButton } from '../panel/copy-button.tsx';
import './settings.css';

export function Copyable({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div className="copyable">
      <code className="text-box">{text}</code>
      <CopyButton aria-label={label} text={() => text}>
        Copy
      </CopyButton>
    </div>
  );
}
