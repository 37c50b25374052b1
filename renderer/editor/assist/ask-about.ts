import type { EditorView } from '@codemirror/view';
import type { Cursor } from '../../../shared/story/assist/answers.ts';
import { typingLanded, useWorkspace } from '../../store.ts';

/** Asks about a place in the text on screen. If the text moves on first, there is no answer. */
export async function askAbout<Answer>(
  view: EditorView,
  position: number,
  question: (cursor: Cursor) => Promise<Answer>,
): Promise<Answer | undefined> {
  const { doc } = view.state;
  const isCurrent = (): boolean => view.state.doc === doc && view.dom.isConnected && !view.compositionStarted;
  await typingLanded();
  const { file } = useWorkspace.getState();
  if (!file || !isCurrent()) return undefined;
  const { number, from } = doc.lineAt(position);
  try {
    const answer = await question({ file, line: number, column: position - from });
    return isCurrent() ? answer : undefined;
  } catch (error) {
    if (isCurrent()) throw error;
    return undefined;
  }
}
