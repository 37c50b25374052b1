import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { type Sitting, SITTINGS_A_PAGE } from '../../shared/contract/history.ts';
import { ask } from '../bridge.ts';
import { Button } from '../ui/index.ts';
import { LongList } from '../ui/long-list.tsx';
import { useAnswer } from '../use-answer.ts';
import { authorOf, DAY, labelOf, TIME } from './describe.ts';
import { SittingDialog } from './sitting-dialog.tsx';
import './history.css';

export function History(): ReactNode {
  /** The version that each page so far ended on. */
  const [pages, setPages] = useState<number[]>([]);
  const [opened, setOpened] = useState<Sitting>();
  const before = pages.at(-1);
  const sittings = useAnswer(useCallback(() => ask('sittings', { before }), [before]));
  const rows = useMemo(() => rowsOf(sittings ?? []), [sittings]);
  const oldest = sittings?.[SITTINGS_A_PAGE - 1]?.first ?? 1;
  return (
    <>
      <LongList
        key={before}
        label="Changes"
        role="tree"
        rows={rows}
        describe={({ sitting, heading }) => ({
          className: heading ? 'history-author' : 'history-entry',
          'aria-level': heading ? 1 : 2,
          onClick: () => setOpened(sitting),
          children: (
            <>
              <span className="truncated" dir="auto">
                {heading ?? labelOf(sitting)}
              </span>
              <time>{(heading ? DAY : TIME).format(sitting.at)}</time>
            </>
          ),
        })}
      />
      {(before || oldest > 1) && (
        <div className="history-pages">
          <Button variant="quiet" icon={ChevronLeft} isDisabled={!before} onPress={() => setPages(pages.slice(0, -1))}>
            Newer
          </Button>
          <Button
            variant="quiet"
            icon={ChevronRight}
            isDisabled={oldest === 1}
            onPress={() => oldest !== before && setPages([...pages, oldest])}
          >
            Older
          </Button>
        </div>
      )}
      {opened && <SittingDialog sitting={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

/** Changes under a heading for each run by one author, for one command, on one day. */
function rowsOf(sittings: Sitting[]): { sitting: Sitting; heading?: string }[] {
  let run: string | undefined;
  return sittings.flatMap((sitting) => {
    const heading = sitting.command ? `${authorOf(sitting)}: ${sitting.command}` : authorOf(sitting);
    const previous = run;
    run = heading + DAY.format(sitting.at);
    return run === previous ? { sitting } : [{ sitting, heading }, { sitting }];
  });
}
