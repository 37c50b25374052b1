import { ChangeSet, Text } from '@codemirror/state';
import { create } from 'zustand';
import type { ChangesJson, EditorEvents } from '../../shared/contract/editor.ts';
import { Draft } from '../../shared/project/draft.ts';
import { ask, on } from '../bridge.ts';
import { goToStart } from '../follow-project.ts';
import { notify, report } from '../notices.ts';
import { reveal, typingLanded, useWorkspace } from '../store.ts';
import { positionOf } from './position.ts';

/** The shown text of the open file, which every view of it shares. */
export interface OpenText {
  /** Undefined while no file is open. */
  text?: Text;
  /** What led to `text`. Undefined when the file has just been opened. */
  changes?: ChangeSet;
  /** The view that made the change. Undefined when it came from the project: an agent, an undo, another program. */
  by?: object;
}

export const useOpenText = create<OpenText>(() => ({}));

const { getState, setState } = useWorkspace;
let open: { file: string; draft: Draft } | undefined;

/** Changes the open file as typing does: at once on screen, and in the project a moment later. */
export function edit(changes: ChangeSet, by: object): void {
  if (!open || changes.empty) return;
  open.draft.type(changes);
  setState({ typing: true });
  useOpenText.setState({ text: open.draft.text, changes, by });
}

/** Keeps the file that the store's `target` names open, and in step with the project. */
export function followTarget(): void {
  on('project', close);
  on('text', takeText);
  on('commit', takeCommit);
  on('typed', ({ version }) => {
    open?.draft.confirm(version);
    setState({ typing: open?.draft.settled === false });
  });
  useWorkspace.subscribe(({ target }, before) => void (target !== before.target && goToTarget().catch(report)));
}

/** The file on screen stays until its typing has landed. */
async function goToTarget(): Promise<void> {
  if (getState().target?.file !== open?.file) await typingLanded();
  const { target } = getState();
  if (!target) return;
  if (target.file !== open?.file) return ask('readText', { file: target.file });
  arrive(open.draft.text);
}

function arrive(text: Text): void {
  const { file, line, column, focus: wanted, focusedThen } = getState().target!;
  // A file that arrives late leaves the keyboard in a box that the writer has gone to meanwhile.
  const isInOtherBox = document.activeElement !== focusedThen && document.activeElement?.matches('input, textarea');
  const focus = wanted && !isInOtherBox;
  const position = positionOf(text, line, column);
  const { number, from } = text.lineAt(position);
  setState({ file, caret: { line: number, column: position - from }, selection: undefined, arrival: { focus } });
}

function takeText({ file, text, version }: EditorEvents['text']): void {
  const { target, typing } = getState();
  if (file !== target?.file || file === open?.file) return;
  if (typing) return void goToTarget().catch(report);
  const opened: typeof open = {
    file,
    draft: new Draft(Text.of(text.split('\n')), version, ({ version, changes }) => {
      const typed = { file: opened!.file, version, changes: changes.toJSON() as ChangesJson };
      ask('type', typed).catch((error: Error) => opened === open && takeRefusal(error.message));
    }),
  };
  open = opened;
  setState({ file });
  useOpenText.setState({ text: opened.draft.text }, true);
  arrive(opened.draft.text);
}

function takeCommit({ version, files }: EditorEvents['commit']): void {
  const changed = files.find(({ file, from = file }) => from === open?.file);
  if (!open || !changed) return;
  if (changed.action === 'delete') {
    if (open.draft.settled) notify({ tone: 'info', text: `${open.file} was removed.` });
    else void rescue(`${open.file} was removed while you were typing.`);
    close();
    return goToStart();
  }
  const changes = open.draft.receive(version, ChangeSet.fromJSON(changed.changes));
  useOpenText.setState({ text: open.draft.text, changes, by: undefined });
  setState({ file: (open.file = changed.file) });
}

/** Later typing builds on what was refused, so the editor starts again from the project's text. */
function takeRefusal(reason: string): void {
  const { file } = open!;
  void rescue(reason);
  close();
  reveal(file, getState().caret.line);
}

function close(): void {
  if (!open) return;
  open = undefined;
  useOpenText.setState({}, true);
  setState({ file: undefined, target: undefined, selection: undefined, typing: false });
}

async function rescue(reason: string): Promise<void> {
  const outcome = await ask('rescueText', { file: open!.file, text: open!.draft.text.toString() }).then(
    (note) => `Your text is kept in ${note}.`,
    () => 'Your last edit was not made.',
  );
  notify({ tone: 'problem', text: `${reason} ${outcome}` });
}
