import { ChangeSet, type Text } from '@codemirror/state';
import { create } from 'zustand';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { typingLanded, useWorkspace } from '../store.ts';
import { useOpenText } from './open-text.ts';

const NONE: ReadonlySet<number> = new Set();

/** The lines of the open file, from 1, that an agent's latest command wrote and the writer has not yet dealt with. */
export const useAgentLines = create<{ lines: ReadonlySet<number> }>(() => ({ lines: NONE }));

/** The question that is on its way, with what has been typed since it was asked. */
let asked: { text: Text; typed: ChangeSet } | undefined;

useOpenText.subscribe(({ text, changes, by }, before) => {
  const { lines } = useAgentLines.getState();
  mark(text && changes && before.text ? carried(lines, before.text, changes, text) : []);
  if (asked && by && changes) asked.typed = asked.typed.compose(changes);
  if (by) return;
  asked = undefined;
  refreshAgentLines().catch(report);
});

export async function refreshAgentLines(): Promise<void> {
  await typingLanded();
  const [{ file }, { text }] = [useWorkspace.getState(), useOpenText.getState()];
  if (!file || !text) return;
  const question = (asked = { text, typed: ChangeSet.empty(text.length) });
  const lines = await ask('agentLines', { file });
  if (asked !== question) return;
  asked = undefined;
  mark(carried(lines, text, question.typed, useOpenText.getState().text!));
}

function mark(lines: number[]): void {
  const marked = useAgentLines.getState().lines;
  if (lines.length === marked.size && lines.every((line) => marked.has(line))) return;
  useAgentLines.setState({ lines: new Set(lines) });
}

/** A mark moves with its line, and goes once the line reads otherwise. */
function carried(lines: Iterable<number>, before: Text, changes: ChangeSet, after: Text): number[] {
  return [...lines].flatMap((number) => {
    if (number > before.lines) return [];
    const line = before.line(number);
    const now = after.lineAt(changes.mapPos(line.from, 1));
    return now.text === line.text ? now.number : [];
  });
}
