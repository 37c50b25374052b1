import { openSearchPanel } from '@codemirror/search';
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { EditorEvents } from '../../shared/contract/editor.ts';
import type { Draft } from '../../shared/project/draft.ts';
import type { Parser } from '../../shared/story/parser.ts';
import { ask, on } from '../bridge.ts';
import { goToStart } from '../follow-project.ts';
import { notify, report } from '../notices.ts';
import { reveal, typingLanded, useWorkspace, type Workspace } from '../store.ts';
import { scriptExtensions, styleNonce } from './extensions.ts';
import { showDiagnostics } from './inline-diagnostics.ts';
import { OpenChapter } from './open-chapter.ts';
import { positionOf } from './position.ts';

const { getState, setState, subscribe } = useWorkspace;

/** Puts a script editor in `parent` that shows whatever the store asks for. Returns the way to take it out. */
export function mountScript(parent: HTMLElement, parser: Parser): () => void {
  const view = new EditorView({ extensions: styleNonce });
  let chapter: OpenChapter | undefined;

  /** The chapter on screen stays until its typing has landed. */
  async function goToTarget(): Promise<void> {
    if (getState().target?.file !== chapter?.file) await typingLanded();
    const { target } = getState();
    if (!target) return;
    if (target.file !== chapter?.file) return ask('readText', { file: target.file });
    const { doc } = view.state;
    const anchor = positionOf(doc, target.line, target.column);
    const box = view.scrollDOM.getBoundingClientRect();
    const spot = view.coordsAtPos(anchor);
    const inSight = spot && spot.top >= box.top && spot.bottom <= box.bottom;
    view.dispatch({
      selection: { anchor },
      effects: inSight ? [] : EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 96 }),
    });
    if (target.focus) view.focus();
  }

  function open(read: EditorEvents['text']): void {
    const { target, typing } = getState();
    if (read.file !== target?.file) return;
    if (!typing && read.file !== chapter?.file) {
      chapter = new OpenChapter(read, takeRefusal);
      const doc = chapter.draft.text;
      view.setState(EditorState.create({ doc, extensions: [chapter.extension, scriptExtensions(parser, doc)] }));
      if (!view.dom.isConnected) parent.append(view.dom);
      view.scrollDOM.scrollTop = 0;
      setState({ file: read.file, caret: { line: Math.min(target.line, doc.lines), column: 0 }, selection: undefined });
    }
    goToTarget().catch(report);
  }

  function takeCommit({ version, files }: EditorEvents['commit']): void {
    for (const { file, from = file, action, changes } of files) {
      if (from !== chapter?.file) continue;
      if (action === 'delete') return takeRemoval(chapter);
      if (changes) chapter.receive(view, version, changes);
      if (file !== from) {
        chapter.rename(file, version);
        setState({ file });
      }
    }
  }

  function takeRemoval({ file, draft }: OpenChapter): void {
    if (draft.settled) notify({ tone: 'info', text: `${file} was removed.` });
    else void rescue(file, draft, `${file} was removed while you were typing.`);
    leave();
    goToStart();
  }

  /** Later typing builds on what was refused, so the editor starts again from the project's text. */
  function takeRefusal(refused: OpenChapter, reason: string): void {
    if (refused !== chapter) return;
    void rescue(refused.file, refused.draft, reason);
    leave();
    reveal(refused.file, getState().caret.line);
  }

  function leave(): void {
    chapter = undefined;
    view.dom.remove();
    setState({ file: undefined, target: undefined, selection: undefined, typing: false });
  }

  function follow(state: Workspace, before: Workspace): void {
    if (state.target !== before.target) goToTarget().catch(report);
    // Diagnostics of another version would point at the wrong words. Those on screen move with the text meanwhile.
    const news =
      state.checked !== before.checked || state.file !== before.file || state.diagnostics !== before.diagnostics;
    if (news && state.file && state.checked === state.version && !state.typing) {
      showDiagnostics(view, state.diagnostics[state.file] ?? []);
    }
  }

  const stops = [
    on('text', open),
    on('typed', ({ version }) => chapter?.confirm(version)),
    on('commit', takeCommit),
    on('menu', (command) => command === 'find' && chapter && openSearchPanel(view)),
    subscribe(follow),
  ];
  goToTarget().catch(report);

  return () => {
    for (const stop of stops) stop();
    chapter = undefined;
    view.destroy();
  };
}

async function rescue(file: string, draft: Draft, reason: string): Promise<void> {
  const outcome = await ask('rescueText', { file, text: draft.text.toString() }).then(
    (note) => `Your text is kept in ${note}.`,
    () => 'Your last edit was not made.',
  );
  notify({ tone: 'problem', text: `${reason} ${outcome}` });
}
