import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin } from '@codemirror/view';
import { useAgentLines } from './agent-lines.ts';

const BY_AGENT = Decoration.line({ class: 'line-by-agent' });

/** Tints the lines in sight that an agent has just changed. */
export const agentMarks: Extension = [
  EditorView.decorations.of(({ state: { doc }, viewport }) => {
    const { lines } = useAgentLines.getState();
    const marks = [];
    for (let line = doc.lineAt(viewport.from).number; line <= doc.lineAt(viewport.to).number; line++) {
      if (lines.has(line)) marks.push(BY_AGENT.range(doc.line(line).from));
    }
    return Decoration.set(marks);
  }),
  // The lines may change in the middle of the editor's own update, so the redraw waits for that to end.
  ViewPlugin.define((view) => ({ destroy: useAgentLines.subscribe(() => queueMicrotask(() => view.dispatch({}))) })),
];
