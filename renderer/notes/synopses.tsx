import { useVirtualizer } from '@tanstack/react-virtual';
import { ListTree } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useId, useMemo, useRef, useState } from 'react';
import { counted } from '../../shared/counted.ts';
import type { Outline, SceneOutline } from '../../shared/story/answers.ts';
import { ask } from '../bridge.ts';
import { change } from '../cast/use-cast.ts';
import { report } from '../notices.ts';
import { EmptyState } from '../ui/index.ts';

const SAVING_PAUSE_MS = 800;

export function Synopses({ outline: { chapters } }: { outline: Outline }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useMemo(() => {
    // Of two scenes with one name, only the first counts.
    const names = new Set<string>();
    return chapters.flatMap((chapter) => [
      chapter,
      ...chapter.scenes.filter(({ name }) => names.size < names.add(name).size),
    ]);
  }, [chapters]);
  // oxlint-disable-next-line react/incompatible-library -- the build does not use React Compiler
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 72,
    overscan: 4,
  });
  if (rows.length === chapters.length) {
    return (
      <EmptyState icon={ListTree} title="There are no scenes yet">
        Add one in the outline, then say here what happens in it.
      </EmptyState>
    );
  }
  return (
    <div className="synopses" ref={scroller}>
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const row = rows[index]!;
          return (
            <div
              key={'file' in row ? row.file : row.name}
              ref={list.measureElement}
              data-index={index}
              style={{ top: start }}
            >
              {'file' in row ? <h2 dir="auto">{row.title}</h2> : <Synopsis scene={row} />}
            </div>
          );
        })}
      </div>
    </div>
  );
}

function Synopsis({ scene: { name, synopsis, words } }: { scene: SceneOutline }): ReactNode {
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const unsaved = useRef<string>(undefined);

  async function save(): Promise<void> {
    const text = unsaved.current;
    unsaved.current = undefined;
    if (text !== undefined) await change(() => ask('setSynopsis', { scene: name, synopsis: text }));
    // The space that has just been typed is not in the saved text, and must stay in the box.
    setDraft((latest) =>
      unsaved.current === undefined && (latest === latest?.trim() || document.activeElement?.id !== id)
        ? undefined
        : latest,
    );
  }
  const saveLatest = useEffectEvent(() => void save().catch(report));
  useEffect(() => {
    if (draft === undefined) return undefined;
    const pause = setTimeout(() => saveLatest(), SAVING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [draft]);
  // A row that is scrolled away gets no blur.
  useEffect(() => () => saveLatest(), []);

  return (
    <div className="field">
      <header>
        <label htmlFor={id} dir="auto">
          {name}
        </label>
        <span className="sheet-hint">{counted(words, 'word')}</span>
      </header>
      <textarea
        id={id}
        className="text-box"
        dir="auto"
        placeholder="What happens here?"
        maxLength={10_000}
        value={draft ?? synopsis}
        onChange={({ target }) => setDraft((unsaved.current = target.value))}
        onBlur={() => void save().catch(report)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          event.preventDefault();
          save().catch(report);
        }}
      />
    </div>
  );
}
