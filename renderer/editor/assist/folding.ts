import { codeFolding, foldGutter, foldKeymap, foldService } from '@codemirror/language';
import { type Extension, RangeSet, RangeValue, StateEffect, StateField } from '@codemirror/state';
import { type EditorView, keymap, ViewPlugin } from '@codemirror/view';
import { ask } from '../../bridge.ts';
import { report } from '../../notices.ts';
import { positionOf } from '../position.ts';
import { askAbout } from './ask-about.ts';

const TYPING_PAUSE_MS = 400;

const BLOCK = new (class extends RangeValue {})();
const setBlocks = StateEffect.define<RangeSet<RangeValue>>();

/** Each runs from the end of its first line. They move with the text until the next answer comes. */
const blocks = StateField.define<RangeSet<RangeValue>>({
  create: () => RangeSet.empty,
  update: (known, { effects, changes }) => effects.find((effect) => effect.is(setBlocks))?.value ?? known.map(changes),
});

async function refresh(view: EditorView): Promise<void> {
  const folds = await askAbout(view, 0, ({ file }) => ask('folds', { file }));
  const { doc } = view.state;
  const ranges = folds?.map(({ line, lastLine }) => BLOCK.range(positionOf(doc, line), positionOf(doc, lastLine)));
  if (ranges) view.dispatch({ effects: setBlocks.of(RangeSet.of(ranges, true)) });
}

const refreshing = ViewPlugin.define((view) => {
  const after = (delay: number): number => window.setTimeout(() => void refresh(view).catch(report), delay);
  let pause = after(0);
  return {
    update({ docChanged }) {
      if (!docChanged) return;
      clearTimeout(pause);
      pause = after(TYPING_PAUSE_MS);
    },
    destroy: () => clearTimeout(pause),
  };
});

export const folding: Extension = [
  blocks,
  refreshing,
  foldService.of((state, start, end) => {
    let fold: { from: number; to: number } | null = null;
    state.field(blocks).between(start, end, (from, to) => {
      if (from >= start && to > end) fold = { from: end, to: state.doc.lineAt(to).to };
    });
    return fold;
  }),
  codeFolding({
    placeholderDOM: (_view, onclick) =>
      Object.assign(document.createElement('button'), {
        className: 'folded',
        textContent: '…',
        ariaLabel: 'Unfold',
        tabIndex: -1,
        onclick,
      }),
  }),
  foldGutter({
    markerDOM: (isOpen) =>
      Object.assign(document.createElement('span'), { className: `fold-marker ${isOpen ? 'is-open' : ''}` }),
    foldingChanged: ({ state, startState }) => state.field(blocks) !== startState.field(blocks),
  }),
  keymap.of(foldKeymap),
];
