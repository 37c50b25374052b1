import { type Extension, type Line, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from '@codemirror/view';
import { report } from '../notices.ts';
import { misspeltInLines, offerSpellings, PAUSE_MS, useOwnWords } from './speller.ts';

const MISSPELT = Decoration.mark({ class: 'misspelt' });
const checked = StateEffect.define<DecorationSet>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(checked))?.value ??
    old.update({ filter: (from, to) => !changes.touchesRange(from, to) }).map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Marks the misspelt prose in sight whenever typing pauses. */
export function spelling(misspeltIn = misspeltInLines): Extension {
  async function check(view: EditorView): Promise<void> {
    const { doc } = view.state;
    const lines: Line[] = [];
    for (let at = view.viewport.from; at <= view.viewport.to; at = lines.at(-1)!.to + 1) lines.push(doc.lineAt(at));
    // A check that fails, as when its project closes, is no reason to interrupt the writer.
    const found = await misspeltIn(lines.map(({ text }) => text)).catch(() => []);
    if (view.state.doc !== doc || view.composing) return;
    const ranges = found.flatMap((words, index) => {
      const start = lines[index]!.from;
      return words.map(({ from, to }) => MISSPELT.range(start + from, start + to));
    });
    view.dispatch({ effects: checked.of(Decoration.set(ranges)) });
  }

  const checker = ViewPlugin.define((view) => {
    let timer: number | undefined;
    const checkSoon = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => void check(view), PAUSE_MS);
    };
    const stop = useOwnWords.subscribe(checkSoon);
    checkSoon();
    return {
      update({ docChanged, viewportChanged }) {
        if (docChanged || viewportChanged) checkSoon();
      },
      destroy() {
        clearTimeout(timer);
        stop();
      },
    };
  });
  return [marks, checker, EditorView.domEventHandlers({ contextmenu: offerAt })];
}

function offerAt(event: MouseEvent, view: EditorView): boolean {
  // The menu key opens a menu for the caret.
  const at = event.button === 2 ? view.posAtCoords(event) : view.state.selection.main.head;
  if (at === null) return false;
  const { value, from, to } = view.state.field(marks).iter(at);
  if (!value || from > at) return false;
  const word = view.state.sliceDoc(from, to);
  offerSpellings(word).then((insert) => {
    if (insert && view.state.sliceDoc(from, to) === word) view.dispatch({ changes: { from, to, insert } });
  }, report);
  return true;
}
