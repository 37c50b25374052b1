import { type ReactNode, useCallback } from 'react';
import type { Impact } from '../../shared/contract/graph.ts';
import { counted } from '../../shared/counted.ts';
import type { Target } from '../../shared/story/references.ts';
import { ask } from '../bridge.ts';
import { useAnswer } from '../use-answer.ts';
import { RankedList } from './ranked-list.tsx';

const NAMED_SCENES = 5;

export function useImpact(target: Target): Impact | undefined {
  // Callers write the target in place, so it is a new object at each render.
  const key = JSON.stringify(target);
  return useAnswer(useCallback(() => ask('impact', { target: JSON.parse(key) as Target }), [key]));
}

/** Stands under a list of uses, where there are any. */
export function ImpactSection({
  target,
  heading: Heading = 'h3',
}: {
  target: Target;
  heading?: 'h2' | 'h3';
}): ReactNode {
  const impact = useImpact(target);
  if (!impact?.dependents.length) return null;
  return (
    <section>
      <Heading>What a change would affect</Heading>
      <ImpactList impact={impact} />
    </section>
  );
}

export function ImpactList({
  impact: { dependents, hasMore, stranded, strandedTotal },
}: {
  impact: Impact;
}): ReactNode {
  if (dependents.length === 0) return <p className="graph-note">Nothing else depends on it.</p>;
  const rows = dependents.map((each) => ({ ...each, rank: each.depth, detail: `${each.reason} ${each.via}` }));
  return (
    <>
      {strandedTotal > 0 && (
        <p className="graph-note graph-warning">
          Without it, no reader could get to {counted(strandedTotal, 'scene')}:{' '}
          {stranded.slice(0, NAMED_SCENES).join(', ')}
          {strandedTotal > NAMED_SCENES ? '…' : '.'}
        </p>
      )}
      <RankedList label="What depends on it" rows={rows} />
      <p className="graph-note">
        {hasMore && `These are the nearest ${rows.length}. `}
        Each number says how many steps away it is.
      </p>
    </>
  );
}
