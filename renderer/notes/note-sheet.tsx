import { type ReactNode, useEffect, useRef } from 'react';
import { stemOf } from '../../shared/project/paths.ts';
import { ask } from '../bridge.ts';
import { Removal } from '../cast/removal.tsx';
import { change } from '../cast/use-cast.ts';
import { TextField } from '../ui/index.ts';
import { returnToChapter } from './chapter-place.ts';
import { mountText } from '../editor/text-view.ts';
import { noteExtensions } from './note-extensions.ts';

export function NoteSheet({ file }: { file: string }): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => mountText(parent.current!, noteExtensions), []);
  function remove(): Promise<void> {
    returnToChapter();
    return change(() => ask('deleteNote', { file }));
  }
  return (
    <div className="note">
      <header>
        <TextField
          label="Note title"
          isLabelHidden
          value={stemOf(file)}
          onCommit={(title) => change(() => ask('renameNote', { file, title }))}
        />
        <Removal label="Remove this note" name={stemOf(file)} onRemove={remove}>
          <p>Undo brings it back.</p>
        </Removal>
      </header>
      <div className="note-text" ref={parent} />
    </div>
  );
}
