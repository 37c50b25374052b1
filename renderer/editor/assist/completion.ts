import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  selectedCompletion,
} from '@codemirror/autocomplete';
import { type Extension, Prec } from '@codemirror/state';
import { type EditorView, keymap } from '@codemirror/view';
import { ask, assetUrl } from '../../bridge.ts';
import { askAbout } from './ask-about.ts';
import { isPicture } from './is-picture.ts';

type Suggestion = Completion & { asset?: string };

async function suggest({ view, state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  const line = state.doc.lineAt(pos);
  if (!explicit && !line.text.slice(0, pos - line.from).trim()) return null;
  const answer = await askAbout(view!, pos, (cursor) => ask('completions', cursor));
  if (!answer) return null;
  const { from, to, items } = answer;
  // A word that is complete needs no list, which would only take the arrow keys.
  if (!explicit && items.some(({ label }) => label === line.text.slice(from, to))) return null;
  const options = items.map(({ label, detail, suffix = '', asset }): Suggestion => {
    return { label, detail, apply: label + suffix, asset };
  });
  return { from: line.from + from, to: line.from + to, options, filter: false };
}

function thumbnail({ asset }: Suggestion): Node | null {
  if (!isPicture(asset)) return null;
  const look = { className: 'thumbnail', alt: '', loading: 'lazy', decoding: 'async' };
  return Object.assign(document.createElement('img'), look, { src: assetUrl(asset) });
}

function acceptChosenOrFirst(view: EditorView): boolean {
  return (selectedCompletion(view.state) !== null || moveCompletionSelection(true)(view)) && acceptCompletion(view);
}

/** Nothing is chosen when the list opens, so Enter makes a new line until an arrow key picks something. */
export const completion: Extension = [
  autocompletion({
    override: [suggest],
    selectOnOpen: false,
    icons: false,
    interactionDelay: 0,
    addToOptions: [{ render: thumbnail, position: 20 }],
  }),
  Prec.high(keymap.of([{ key: 'Tab', run: acceptChosenOrFirst }])),
];
