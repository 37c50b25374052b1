import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { type ComponentProps, type ReactNode, useMemo } from 'react';
import { assetOf, compareFiles, kindOf, stemOf } from '../../shared/project/paths.ts';
import type { Diagnostic } from '../../shared/story/answers.ts';
import { isNote } from '../notes/chapter-place.ts';
import { reveal, useWorkspace } from '../store.ts';
import { EmptyState } from '../ui/index.ts';
import { LongList } from '../ui/long-list.tsx';

export const SEVERITY_ICONS = { error: CircleAlert, warning: TriangleAlert };

export function Problems(): ReactNode {
  const diagnostics = useWorkspace((state) => state.diagnostics);
  const rows = useMemo(() => {
    const all = Object.keys(diagnostics)
      .sort(compareFiles)
      .flatMap((file) => diagnostics[file]!);
    const { error = [], warning = [] } = Object.groupBy(all, ({ severity }) => severity);
    return [...error, ...warning];
  }, [diagnostics]);
  return (
    <section className="drawer">
      {rows.length === 0 ? (
        <EmptyState icon={CircleCheck} title="Nothing to mend">
          Broken jumps, missing pictures and other slips will be listed here.
        </EmptyState>
      ) : (
        <LongList label="Problems" role="listbox" rows={rows} describe={describeProblem} />
      )}
    </section>
  );
}

function describeProblem({ severity, message, file, line, from, source }: Diagnostic): ComponentProps<'button'> {
  const inChapter = kindOf(file) === 'chapter';
  const Icon = SEVERITY_ICONS[severity];
  return {
    title: message,
    // The manifest is edited with the notes.
    onClick: () =>
      inChapter || isNote(file)
        ? reveal(file, line, { column: from })
        : useWorkspace.setState({ tab: assetOf(file) ? 'Assets' : 'Notes' }),
    children: (
      <>
        <Icon className={severity} aria-label={severity} />
        <span className="truncated">{message}</span>
        <span className="problem-place">
          {source && `${source} · `}
          {inChapter ? stemOf(file) : file}
          {(inChapter || source) && `, line ${line}`}
        </span>
      </>
    ),
  };
}
