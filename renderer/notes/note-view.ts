import { defaultKeymap } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { Decoration, EditorView, keymap, MatchDecorator, placeholder, ViewPlugin } from '@codemirror/view';
import type { ViewUpdate } from '@codemirror/view';
import { travel } from '../commands.ts';
import { styleNonce } from '../editor/extensions.ts';
import { edit, useOpenText } from '../editor/open-text.ts';
import { positionOf } from '../editor/position.ts';
import { report } from '../notices.ts';
import { spelling } from '../spelling/spelling-marks.ts';
import { useWorkspace } from '../store.ts';

const LINE = Decoration.line({ attributes: { dir: 'auto' } });
const HEADING = Decoration.line({ attributes: { dir: 'auto' }, class: 'note-heading' });

const lineStarts = new MatchDecorator({
  regexp: /^(#{1,6} )?./g,
  decorate: (add, from, _to, [, hashes]) => add(from, from, hashes ? HEADING : LINE),
});

const lines = ViewPlugin.define(
  (view) => ({
    decorations: lineStarts.createDeco(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.decorations = lineStarts.createDeco(update.view);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);

const TRAVELS = { 'Mod-z': 'undo', 'Mod-Shift-z': 'redo', 'Mod-y': 'redo' } as const;

const extensions = [
  styleNonce,
  EditorView.contentAttributes.of({ 'aria-label': 'Note text' }),
  EditorView.lineWrapping,
  EditorView.perLineTextDirection.of(true),
  placeholder('The world, a voice, a rule of style… Your agent can read this too.'),
  lines,
  spelling((line) => `> ${line}`),
  keymap.of([
    ...Object.entries(TRAVELS).map(([key, way]) => ({ key, run: () => Boolean(travel(way).catch(report)) })),
    ...defaultKeymap,
  ]),
];

/** Puts a prose editor for the open note in `parent`. Returns the way to take it out. */
export function mountNote(parent: HTMLElement): () => void {
  const view = new EditorView({
    parent,
    doc: useOpenText.getState().text,
    extensions,
    dispatch(transaction) {
      view.update([transaction]);
      edit(transaction.changes, view);
    },
  });

  function arrive(): void {
    const { caret, arrival } = useWorkspace.getState();
    view.dispatch({
      selection: { anchor: positionOf(view.state.doc, caret.line, caret.column) },
      scrollIntoView: true,
    });
    if (arrival?.focus) view.focus();
  }

  const stops = [
    useOpenText.subscribe(({ text, changes, by }) => {
      if (!changes) view.setState(EditorState.create({ doc: text, extensions }));
      else if (by !== view) view.update([view.state.update({ changes })]);
    }),
    useWorkspace.subscribe(({ arrival }, before) => arrival !== before.arrival && arrive()),
  ];
  arrive();
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}
