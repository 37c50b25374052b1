import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OfferedFix } from '../../../shared/contract/assist.ts';
import { ask } from '../../bridge.ts';
import { report } from '../../notices.ts';
import { typingLanded } from '../../store.ts';
import './fix-buttons.css';

export function applyFix(fix: OfferedFix): void {
  typingLanded()
    .then(() => ask('applyFix', fix))
    .catch(report);
}

/** A click leaves the keyboard where it is. */
export function FixButtons({ fixes, onPick }: { fixes: readonly OfferedFix[]; onPick?: () => void }): ReactNode {
  if (fixes.length === 0) return null;
  return (
    <span className="fixes">
      {fixes.map((fix) => (
        <button
          key={`${fix.from} ${fix.title}`}
          type="button"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => {
            onPick?.();
            applyFix(fix);
          }}
        >
          <Wrench />
          {fix.title}
        </button>
      ))}
    </span>
  );
}
