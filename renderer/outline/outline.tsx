import { Plus } from 'lucide-react';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import type { Loss } from '../../shared/contract/structure.ts';
import { useAction } from '../actions.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';
import { reveal, typingLanded, useWorkspace } from '../store.ts';
import { Button, ContextMenu } from '../ui/index.ts';
import { DeleteDialog, partOf } from './delete-dialog.tsx';
import { NameField } from './name-field.tsx';
import { type OutlineRow, slotAfterStep, slotBeside } from './outline-rows.ts';
import { add, move, rename } from './rearrange.ts';
import { RowLabel } from './row-label.tsx';
import { type RowCommands, rowMenu } from './row-menu.ts';
import { Tree } from './tree.tsx';
import { useRowDrag } from './use-row-drag.ts';
import { type Draft, useRows } from './use-rows.ts';
import './outline.css';

/** What is going on with the active row. */
type Mode =
  { is: 'menu' | 'renaming' } | { is: 'drafting'; draft: Draft } | { is: 'deleting'; row: OutlineRow; loss: Loss };

export function Outline(): ReactNode {
  const [mode, setMode] = useState<Mode>();
  const draft = mode?.is === 'drafting' ? mode.draft : undefined;
  const { all, shown, current, active, activate, folded, fold } = useRows(draft);
  const start = useWorkspace((state) => state.project?.manifest.start);
  const tree = useRef<HTMLDivElement>(null);
  const anchor = useRef<HTMLDivElement>(null);
  const dragOf = useRowDrag((row, beside, isBelow) => {
    move(row, slotBeside(all, row.kind, beside, isBelow)).then(activate, report);
  });

  function startDraft(kind: OutlineRow['kind'], beside = all.at(-1)): void {
    if (!beside && kind === 'scene') return startDraft('chapter');
    // Just below a chapter's row is its top, and a new scene belongs at its bottom.
    const isBelow = kind === 'chapter' || beside?.kind === 'scene';
    const slot = beside ? slotBeside(all, kind, beside, isBelow) : { file: '' };
    if (kind === 'scene') fold(slot.file, false);
    setMode({ is: 'drafting', draft: { ...slot, row: { kind, name: '', file: slot.file, line: 1, isDraft: true } } });
  }
  const newChapter = (): void => startDraft('chapter');
  const newScene = (): void => startDraft('scene', current);
  useAction({ label: 'New chapter', run: newChapter });
  useAction({ label: 'New scene', run: newScene });

  const commandsFor = (row: OutlineRow): RowCommands => ({
    rename: () => setMode({ is: 'renaming' }),
    draft: (kind) => startDraft(kind, row),
    step(by) {
      const slot = slotAfterStep(all, row, by);
      if (slot && row.kind === 'scene') fold(slot.file, false);
      if (slot) move(row, slot).then(activate, report);
    },
    startHere: () => void ask('setStart', { name: row.name }).catch(report),
    remove: () =>
      void typingLanded()
        .then(() => ask('lossOf', partOf(row)))
        .then((loss) => setMode({ is: 'deleting', row, loss }), report),
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (!active || event.target !== event.currentTarget || event.ctrlKey) return;
    const [commands, at] = [commandsFor(active), shown.indexOf(active)];
    const goTo = (row = active): void => activate(row);
    const keys: Record<string, () => void> = {
      ArrowUp: () => (event.altKey ? commands.step(-1) : goTo(shown[at - 1])),
      ArrowDown: () => (event.altKey ? commands.step(1) : goTo(shown[at + 1])),
      ArrowLeft: () => (active.kind === 'chapter' ? fold(active.file, true) : activate(active.file)),
      ArrowRight: () => (folded.has(active.file) ? fold(active.file, false) : goTo(shown[at + 1])),
      Home: () => goTo(shown[0]),
      End: () => goTo(shown.at(-1)),
      Enter: () => reveal(active.file, active.line),
      F2: () => commands.rename(),
      Delete: () => commands.remove(),
      Backspace: () => commands.remove(),
    };
    if (!keys[event.key]) return;
    event.preventDefault();
    keys[event.key]!();
  }

  function stopNaming(keepsFocus: boolean): void {
    if (keepsFocus) tree.current?.focus();
    setMode((now) => (now === mode ? undefined : now));
  }
  async function name(row: OutlineRow, typed: string): Promise<void> {
    if (draft) await add(row.kind, draft, typed);
    activate(draft ? undefined : await rename(row, typed));
    stopNaming(!draft && tree.current!.contains(document.activeElement));
  }

  function describe(row: OutlineRow): ComponentProps<'div'> {
    const isStart = row.kind === 'scene' && row.name === start;
    const common = {
      ref: row === active ? anchor : undefined,
      'aria-level': row.kind === 'chapter' ? 1 : 2,
      'aria-selected': row === current,
    };
    if (row === active && (draft || mode?.is === 'renaming'))
      return {
        ...common,
        children: <NameField row={row} onName={(typed) => name(row, typed)} onCancel={stopNaming} />,
      };
    return {
      ...common,
      ...dragOf(row),
      'aria-expanded': row.kind === 'chapter' ? !folded.has(row.file) : undefined,
      title:
        [isStart && 'The story begins here', row.mark && `Has ${row.mark}s`].filter(Boolean).join('. ') || undefined,
      onPointerDown: () => mode ?? activate(row),
      onClick: () => reveal(row.file, row.line),
      onDoubleClick() {
        activate(row);
        setMode({ is: 'renaming' });
      },
      children: <RowLabel row={row} isStart={isStart} onFold={() => fold(row.file, !folded.has(row.file))} />,
    };
  }

  return (
    <>
      <Tree
        ref={tree}
        rows={shown}
        active={active ? shown.indexOf(active) : -1}
        describe={describe}
        onKeyDown={onKeyDown}
        onBlur={({ currentTarget, relatedTarget }) =>
          mode || currentTarget.contains(relatedTarget) || activate(undefined)
        }
        onContextMenu={(event) => {
          if (mode) return;
          event.preventDefault();
          setMode({ is: 'menu' });
        }}
      />
      <footer className="workspace-foot outline-foot">
        <Button variant="quiet" icon={Plus} onPress={newChapter}>
          New chapter
        </Button>
        <Button variant="quiet" icon={Plus} onPress={newScene}>
          New scene
        </Button>
      </footer>
      {mode?.is === 'menu' && active && (
        <ContextMenu
          label={active.name}
          entries={rowMenu(active, commandsFor(active))}
          anchor={anchor}
          onClose={() => setMode((now) => (now?.is === 'menu' ? undefined : now))}
        />
      )}
      {mode?.is === 'deleting' && <DeleteDialog row={mode.row} loss={mode.loss} onClose={() => setMode(undefined)} />}
    </>
  );
}
