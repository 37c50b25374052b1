import { diagnosticCount, setDiagnostics } from '@codemirror/lint';
import type { EditorView } from '@codemirror/view';
import type { Diagnostic } from '../../shared/story/answers.ts';
import { positionOf } from './position.ts';

export function showDiagnostics(view: EditorView, diagnostics: readonly Diagnostic[]): void {
  const { state } = view;
  if (diagnostics.length === 0 && diagnosticCount(state) === 0) return;
  const marks = diagnostics.map(({ severity, message, line, from, to }) => ({
    severity,
    message,
    from: positionOf(state.doc, line, from),
    to: positionOf(state.doc, line, Math.max(from, to)),
  }));
  view.dispatch(setDiagnostics(state, marks));
}
