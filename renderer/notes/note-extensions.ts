import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator, placeholder, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { misspeltInProse } from '../spelling/speller.ts';
import { spelling } from '../spelling/spelling-marks.ts';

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

export function noteExtensions(): Extension {
  return [
    EditorView.contentAttributes.of({ 'aria-label': 'Note text' }),
    EditorView.perLineTextDirection.of(true),
    placeholder('The world, a voice, a rule of style… Your agent can read this too.'),
    lines,
    spelling(misspeltInProse),
  ];
}
