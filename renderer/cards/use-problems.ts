import { useState } from 'react';
import type { Diagnostic } from '../../shared/story/answers.ts';
import { useWorkspace } from '../store.ts';

const NONE: Diagnostic[] = [];

/** The open chapter's problems by the key of their line, so that they stay on their cards until the next check. */
export function useProblems(keys: readonly number[]): ReadonlyMap<number | undefined, Diagnostic[]> {
  const current = useWorkspace(({ file, checked, version, typing, diagnostics }) =>
    file && checked === version && !typing ? (diagnostics[file] ?? NONE) : undefined,
  );
  const [known, setKnown] = useState({ list: NONE, byKey: new Map<number | undefined, Diagnostic[]>() });
  if (current && current !== known.list)
    setKnown({ list: current, byKey: Map.groupBy(current, ({ line }) => keys[line - 1]) });
  return known.byKey;
}
