import { type ReactNode, useCallback } from 'react';
import type { Uses } from '../../shared/contract/structure.ts';
import { stemOf } from '../../shared/project/paths.ts';
import type { Target } from '../../shared/story/references.ts';
import { ask } from '../bridge.ts';
import { reveal } from '../store.ts';
import { LongList } from '../ui/long-list.tsx';
import { useAnswer } from '../use-answer.ts';
import './where-used.css';

/** The lines that use something, kept current. Each opens on a click. */
export function WhereUsed({ target, onOpen }: { target: Target; onOpen?: () => void }): ReactNode {
  // Callers write the target in place, so it is a new object at each render.
  const key = JSON.stringify(target);
  const uses = useAnswer(useCallback(() => ask('references', { target: JSON.parse(key) as Target }), [key]));
  if (!uses) return null;
  if (uses.total === 0) return <p className="where-used-note">No line uses it yet.</p>;
  return <UseList uses={uses} onOpen={onOpen} />;
}

export function UseList({ uses: { references, total }, onOpen }: { uses: Uses; onOpen?: () => void }): ReactNode {
  return (
    <div className="where-used">
      <LongList
        label="Where it is used"
        role="listbox"
        rows={references}
        describe={({ file, line, from, scene, text }) => ({
          onClick() {
            onOpen?.();
            reveal(file, line, { column: from });
          },
          children: (
            <>
              <span className="where-used-scene truncated" dir="auto">
                {scene ?? stemOf(file)}
              </span>
              <span className="truncated" dir="auto">
                {text}
              </span>
            </>
          ),
        })}
      />
      {total > references.length && (
        <p className="where-used-note">
          The first {references.length.toLocaleString()} of {total.toLocaleString()}.
        </p>
      )}
    </div>
  );
}
