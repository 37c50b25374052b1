import { defaultKeymap, indentLess, indentMore } from '@codemirror/commands';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension, type Text } from '@codemirror/state';
import { drawSelection, EditorView, highlightActiveLine, keymap, type ViewUpdate } from '@codemirror/view';
import { withoutIds } from '../../shared/story/ids-in-text.ts';
import { travel } from '../commands.ts';
import { debugMarks } from '../debug/debug-marks.ts';
import { report } from '../notices.ts';
import { parser } from '../parser.ts';
import { spelling } from '../spelling/spelling-marks.ts';
import { useWorkspace } from '../store.ts';
import { agentMarks } from './agent-marks.ts';
import { scriptCommands } from './assist/commands.ts';
import { completion } from './assist/completion.ts';
import { folding } from './assist/folding.ts';
import { hover } from './assist/hover.tsx';
import { autoIndent } from './auto-indent.ts';
import { manuscript } from './manuscript.ts';

export const styleNonce = EditorView.cspNonce.of(
  document.querySelector<HTMLElement>('meta[property=csp-nonce]')!.nonce!,
);

const go = (way: 'undo' | 'redo') => () => {
  travel(way).catch(report);
  return true;
};

/** For chapters and notes alike. There is no history extension: the project's history is the only undo. */
export const textExtensions: Extension = [
  styleNonce,
  EditorView.lineWrapping,
  EditorView.scrollMargins.of(() => ({ top: 28, bottom: 84 })),
  EditorView.updateListener.of(publishCaret),
  keymap.of([
    { key: 'Mod-z', run: go('undo') },
    { key: 'Mod-Shift-z', run: go('redo') },
    { key: 'Mod-y', run: go('redo') },
    ...defaultKeymap,
  ]),
];

export function scriptExtensions(doc: Text): Extension {
  return [
    EditorView.contentAttributes.of({ 'aria-label': 'Script' }),
    EditorState.tabSize.of(2),
    EditorState.languageData.of(() => [{ commentTokens: { line: '//' } }]),
    EditorView.clipboardInputFilter.of(withoutIds),
    manuscript(parser),
    agentMarks,
    debugMarks,
    spelling(),
    autoIndent(parser, doc),
    completion,
    hover,
    folding,
    scriptCommands,
    drawSelection(),
    highlightActiveLine(),
    search({ top: true }),
    keymap.of([{ key: 'Tab', run: indentMore, shift: indentLess }, ...searchKeymap]),
  ];
}

function publishCaret({ state, selectionSet, docChanged }: ViewUpdate): void {
  if (!selectionSet && !docChanged) return;
  const { doc } = state;
  const { from, to, head, empty } = state.selection.main;
  const line = doc.lineAt(head);
  useWorkspace.setState({
    caret: { line: line.number, column: head - line.from },
    // A selection that ends with a line break does not take in the next line.
    selection: empty
      ? undefined
      : { text: doc.sliceString(from, to), fromLine: doc.lineAt(from).number, toLine: doc.lineAt(to - 1).number },
  });
}
