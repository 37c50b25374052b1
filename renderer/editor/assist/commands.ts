import { startCompletion } from '@codemirror/autocomplete';
import { foldAll, toggleFold, unfoldAll } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, type Rect } from '@codemirror/view';
import { create } from 'zustand';
import type { OfferedFix } from '../../../shared/contract/assist.ts';
import { kindOf } from '../../../shared/project/paths.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Cursor, Hover, NameAt } from '../../../shared/story/assist/answers.ts';
import { ask } from '../../bridge.ts';
import { attempt } from '../../commands.ts';
import { notify } from '../../notices.ts';
import { SHORTCUT_KEY } from '../../shortcut-key.ts';
import { reveal, useWorkspace } from '../../store.ts';
import { askAbout } from './ask-about.ts';

type Content =
  | { kind: 'rename'; name: NameAt; isDeclaration: boolean }
  | { kind: 'uses'; name: NameAt }
  | { kind: 'hover'; hover: Hover }
  | { kind: 'fixes'; fixes: OfferedFix[] };

export type Popup = Content & { at: Rect };

/** What is open at the caret. */
export const usePopup = create<Popup | undefined>(() => undefined);

function atCaret<Answer>(view: EditorView, question: (cursor: Cursor) => Promise<Answer>): Promise<Answer | undefined> {
  return askAbout(view, view.state.selection.main.head, question);
}

/** Opens what `question` finds, at a column of the caret's line. */
async function open(view: EditorView, question: (cursor: Cursor) => Promise<[Content, number]>): Promise<void> {
  const { head } = view.state.selection.main;
  view.dispatch({ scrollIntoView: true });
  const found = await atCaret(view, question);
  const at = found && view.coordsAtPos(view.state.doc.lineAt(head).from + found[1]);
  if (at) usePopup.setState({ ...found[0], at }, true);
}

function named<Found>(found: Found | undefined): Found {
  if (!found) throw new Refusal('Put the caret on the name of a scene, a character, a variable or an asset.');
  return found;
}

async function goToDefinition(view: EditorView): Promise<void> {
  const answers = await atCaret(view, (cursor) => Promise.all([ask('nameAt', cursor), ask('definitions', cursor)]));
  if (!answers) return;
  const [name, [place]] = answers;
  if (!place) throw new Refusal(`The story has no ${named(name).target.kind} called "${name!.target.name}" yet.`);
  if (kindOf(place.file) === 'chapter') reveal(place.file, place.line, { column: place.from });
  else useWorkspace.setState({ tab: 'Assets' });
}

const explain = (view: EditorView): Promise<void> =>
  open(view, async (cursor) => {
    const hover = named(await ask('hover', cursor));
    return [{ kind: 'hover', hover }, hover.from];
  });

const findUses = (view: EditorView): Promise<void> =>
  open(view, async (cursor) => {
    const name = named(await ask('nameAt', cursor));
    return [{ kind: 'uses', name }, name.from];
  });

const rename = (view: EditorView): Promise<void> =>
  open(view, async (cursor) => {
    const [found, definitions] = await Promise.all([ask('nameAt', cursor), ask('definitions', cursor)]);
    const name = named(found);
    const isDeclaration = definitions.some(({ file, line }) => file === name.file && line === name.line);
    return [{ kind: 'rename', name, isDeclaration }, name.from];
  });

const offerFixes = (view: EditorView): Promise<void> =>
  open(view, async (cursor) => {
    const fixes = await ask('fixes', cursor);
    if (!fixes[0]) throw new Refusal('There is no quick fix for this line.');
    return [{ kind: 'fixes', fixes }, fixes[0].from];
  });

async function format(view: EditorView): Promise<void> {
  const hasChanged = await atCaret(view, ({ file }) => ask('formatChapter', { file }));
  if (hasChanged === false) notify({ tone: 'info', text: 'This chapter is tidy already.' });
}

/** Those without a key have CodeMirror's own. */
export const SCRIPT_COMMANDS: { label: string; key?: string; run: (view: EditorView) => unknown }[] = [
  { label: 'Suggest Names', run: startCompletion },
  { label: 'Explain This Name', key: 'F1', run: explain },
  { label: 'Go to Definition', key: 'F12', run: goToDefinition },
  { label: 'Find References', key: 'Shift-F12', run: findUses },
  { label: 'Rename Everywhere…', key: 'F2', run: rename },
  { label: 'Quick Fix…', key: 'Mod-.', run: offerFixes },
  { label: 'Format Chapter', key: 'Shift-Alt-f', run: format },
  { label: 'Fold or Unfold', run: toggleFold },
  { label: 'Fold All', run: foldAll },
  { label: 'Unfold All', run: unfoldAll },
];

const NAMES = '.token-scene, .token-speaker, .token-variable, .token-asset, .token-pose';

export const scriptCommands: Extension = [
  keymap.of(SCRIPT_COMMANDS.map(({ key, run }) => ({ key, run: (view) => (attempt(() => run(view)), true) }))),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      if (!event[SHORTCUT_KEY.held] || event.button !== 0 || !(event.target as Element).closest(NAMES)) return false;
      view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
      attempt(() => goToDefinition(view));
      return true;
    },
  }),
];
