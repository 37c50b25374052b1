import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '../../shared/counted.ts';
import { Button } from '../ui/index.ts';
import { EventRow } from './event-row.tsx';
import type { Step } from './turns.ts';

const LATEST_SHOWN = 3;
const FEWEST_FOLDED = 3;

/** A long run folds down to its latest steps, and those that did not simply finish. */
export function Steps({ steps }: { steps: Step[] }): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  const notable = steps.filter(({ status }, index) => status !== 'done' || index >= steps.length - LATEST_SHOWN);
  const folded = steps.length - notable.length;
  const folds = folded >= FEWEST_FOLDED;
  return (
    <>
      {folds && (
        <Button
          variant="quiet"
          className="fold"
          icon={isExpanded ? ChevronDown : ChevronRight}
          aria-expanded={isExpanded}
          onPress={() => setExpanded(!isExpanded)}
        >
          {counted(folded, 'earlier step')}
        </Button>
      )}
      {(folds && !isExpanded ? notable : steps).map((step) => (
        <EventRow key={step.id} event={step} />
      ))}
    </>
  );
}
