import { type ReactNode, useRef } from 'react';
import { useMove } from 'react-aria';
import './splitter.css';

const KEY_STEP = 16;

interface Props {
  label: string;
  width: number;
  min: number;
  max: number;
  /** Which side of the splitter the pane that it sizes is on. */
  pane: 'left' | 'right';
  onChange: (width: number) => void;
}

/** The line between two panes, moved by dragging or by the arrow keys. */
export function Splitter({ label, width, min, max, pane, onChange }: Props): ReactNode {
  const dragged = useRef(width);
  const { moveProps } = useMove({
    onMoveStart: () => (dragged.current = width),
    onMove({ deltaX, pointerType }) {
      dragged.current += deltaX * (pane === 'left' ? 1 : -1) * (pointerType === 'keyboard' ? KEY_STEP : 1);
      onChange(Math.round(Math.min(max, Math.max(min, dragged.current))));
    },
  });
  return (
    <div
      {...moveProps}
      className="splitter"
      data-side={pane}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={width}
      aria-valuemin={min}
      aria-valuemax={max}
    />
  );
}
