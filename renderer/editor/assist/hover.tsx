import { type EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Hover } from '../../../shared/story/assist/answers.ts';
import { Thumbnail } from '../../assets/thumbnail.tsx';
import { ask } from '../../bridge.ts';
import { askAbout } from './ask-about.ts';
import { FixButtons } from './fix-buttons.tsx';
import { isPicture } from './is-picture.ts';

export function Explanation({ hover: { heading, details, asset } }: { hover: Hover }): ReactNode {
  return (
    <div className="explanation">
      {isPicture(asset) && <Thumbnail file={asset} />}
      <strong dir="auto">{heading}</strong>
      {details.map((detail, index) => (
        <p key={index} dir="auto">
          {detail}
        </p>
      ))}
    </div>
  );
}

async function tooltipAt(view: EditorView, position: number): Promise<Tooltip | null> {
  const answers = await askAbout(view, position, (cursor) => Promise.all([ask('hover', cursor), ask('fixes', cursor)]));
  if (!answers) return null;
  const start = view.state.doc.lineAt(position).from;
  const [hover, onLine] = answers;
  const fixes = onLine.filter(({ from, to }) => start + from <= position && position <= start + to);
  const span = hover ?? fixes[0];
  if (!span) return null;
  return {
    pos: start + span.from,
    end: start + span.to,
    above: true,
    create() {
      const dom = Object.assign(document.createElement('div'), { className: 'script-hover' });
      const root = createRoot(dom);
      // The editor measures it as soon as it is made.
      flushSync(() =>
        root.render(
          <>
            {hover && <Explanation hover={hover} />}
            <FixButtons fixes={fixes} />
          </>,
        ),
      );
      return { dom, destroy: () => queueMicrotask(() => root.unmount()) };
    },
  };
}

export const hover = hoverTooltip(tooltipAt, { hideOnChange: true });
