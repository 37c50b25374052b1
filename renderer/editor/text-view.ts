import { openSearchPanel } from '@codemirror/search';
import { EditorState, type Extension, type Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { on } from '../bridge.ts';
import { useWorkspace, type Workspace } from '../store.ts';
import { onLanguage } from '../story-language.ts';
import { styleNonce, textExtensions } from './extensions.ts';
import { showDiagnostics } from './inline-diagnostics.ts';
import { type OpenText, useOpenText } from './open-text.ts';
import { positionOf } from './position.ts';
import { TextLink } from './text-link.ts';

/** Puts an editor for the open text in `parent`. Returns the way to take it out. */
export function mountText(parent: HTMLElement, extensionsFor: (doc: Text) => Extension): () => void {
  const view = new EditorView({
    extensions: styleNonce,
    dispatchTransactions(transactions) {
      view.update(transactions);
      for (const transaction of transactions) link.send(transaction);
    },
  });
  const link: TextLink = new TextLink(view);
  // A moment later, once the editor has read what was composed.
  view.contentDOM.addEventListener('compositionend', () =>
    setTimeout(() => {
      link.catchUp();
      markProblems(useWorkspace.getState());
    }),
  );

  function load(doc: Text | undefined): void {
    link.reset();
    if (!doc) return view.dom.remove();
    view.setState(EditorState.create({ doc, extensions: [extensionsFor(doc), textExtensions] }));
    if (!view.dom.isConnected) parent.append(view.dom);
    view.scrollDOM.scrollTop = 0;
    markProblems(useWorkspace.getState());
  }

  function followText({ text, changes, by }: OpenText): void {
    if (!changes) load(text);
    else if (by !== view) link.receive(changes);
  }

  function showCaret({ caret, arrival }: Workspace): void {
    if (!view.dom.isConnected) return;
    const anchor = positionOf(view.state.doc, caret.line, caret.column);
    const box = view.scrollDOM.getBoundingClientRect();
    const spot = view.coordsAtPos(anchor);
    const inSight = spot && spot.top >= box.top && spot.bottom <= box.bottom;
    view.dispatch({
      selection: { anchor },
      effects: inSight ? [] : EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 96 }),
    });
    if (arrival?.focus) view.focus();
  }

  /** Diagnostics of another version would point at the wrong words. Those on screen move with the text meanwhile. */
  function markProblems({ file, checked, version, typing, diagnostics }: Workspace): void {
    if (view.compositionStarted || link.isBehind) return;
    if (file && checked === version && !typing) showDiagnostics(view, diagnostics[file] ?? []);
  }

  function followWorkspace(state: Workspace, before: Workspace): void {
    if (state.arrival !== before.arrival) showCaret(state);
    if (state.checked !== before.checked || state.diagnostics !== before.diagnostics) markProblems(state);
  }

  const stops = [
    useOpenText.subscribe(followText),
    onLanguage(() => load(useOpenText.getState().text)),
    useWorkspace.subscribe(followWorkspace),
    on(
      'menu',
      (command) =>
        command === 'find' && useWorkspace.getState().tab === 'Script' && view.dom.isConnected && openSearchPanel(view),
    ),
  ];
  load(useOpenText.getState().text);
  showCaret(useWorkspace.getState());

  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}
