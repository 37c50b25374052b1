import { Annotation, ChangeSet, type Extension, Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { ChangesJson, EditorEvents } from '../../shared/contract/editor.ts';
import { Draft } from '../../shared/project/draft.ts';
import { ask } from '../bridge.ts';
import { useWorkspace } from '../store.ts';

const theirs = Annotation.define<true>();

/** The chapter in the editor: sends its typing to the project, and brings in the changes of others. */
export class OpenChapter {
  file: string;
  readonly draft: Draft;
  readonly extension: Extension;

  constructor(
    { file, text, version }: EditorEvents['text'],
    onRefused: (chapter: OpenChapter, reason: string) => void,
  ) {
    this.file = file;
    this.draft = new Draft(Text.of(text.split('\n')), version, ({ version, changes }) => {
      const typed = { file: this.file, version, changes: changes.toJSON() as ChangesJson };
      ask('type', typed).catch((error: Error) => onRefused(this, error.message));
    });
    this.extension = EditorView.updateListener.of(({ transactions }) => {
      for (const transaction of transactions) {
        if (!transaction.docChanged || transaction.annotation(theirs)) continue;
        this.draft.type(transaction.changes);
        useWorkspace.setState({ typing: true });
      }
    });
  }

  confirm(version: number): void {
    this.draft.confirm(version);
    useWorkspace.setState({ typing: !this.draft.settled });
  }

  receive(view: EditorView, version: number, changes: ChangesJson): void {
    view.dispatch({ changes: this.draft.receive(version, ChangeSet.fromJSON(changes)), annotations: theirs.of(true) });
  }

  /** The new name holds only from `version` on, so later typing must not name an earlier one. */
  rename(file: string, version: number): void {
    this.file = file;
    if (this.draft.settled) this.draft.confirm(version);
  }
}
