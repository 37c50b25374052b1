import { type ReactNode, useCallback } from 'react';
import type { Diagnostic } from '../../shared/story/answers.ts';
import { ask } from '../bridge.ts';
import { FixButtons } from '../editor/assist/fix-buttons.tsx';
import { typingLanded, useWorkspace } from '../store.ts';
import { useAnswer } from '../use-answer.ts';
import { goTo } from './cursor.ts';

/** A card's problems, each with its quick fixes. */
export function Remarks({ line, problems }: { line: number; problems: readonly Diagnostic[] }): ReactNode {
  const file = useWorkspace((state) => state.file);
  const fixes = useAnswer(
    useCallback(async () => {
      await typingLanded();
      return file ? ask('fixes', { file, line }) : [];
    }, [file, line]),
  );
  return problems.map(({ message, severity, from }, index) => (
    <div key={index} className="card-remark" data-severity={severity}>
      {message}
      <FixButtons
        fixes={fixes?.filter((fix) => fix.message === message && fix.from === from) ?? []}
        onPick={() => goTo(line)}
      />
    </div>
  ));
}
