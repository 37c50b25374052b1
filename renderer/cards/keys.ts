import type { KeyboardEvent } from 'react';
import { stepOut } from '../../shared/cards/arrange.ts';
import { neighbour } from '../../shared/cards/blocks.ts';
import { toggleStyle } from '../../shared/cards/prose.ts';
import { addLine, breakLine, joinUp, proseAt, retype } from '../../shared/cards/writing.ts';
import { travel } from '../commands.ts';
import { report } from '../notices.ts';
import { SHORTCUT_KEY } from '../shortcut-key.ts';
import { act, cardElement, caretLine, goTo, nearestCard, openPopup, sheet, useCards } from './cursor.ts';
import { duplicate, nudge, remove } from './operations.ts';

/** A binding that gives false leaves the key to the browser. */
type Bindings = Record<string, (() => unknown) | undefined>;

function nameOf(event: KeyboardEvent): string {
  const { ctrlKey, metaKey, altKey, shiftKey, key, code } = event;
  if (key === '/' && !metaKey && ctrlKey === altKey) return key;
  const mod = event[SHORTCUT_KEY.held];
  // On an Urdu or Hebrew keyboard, shortcuts go by where the key is.
  const name = mod && /^[^ -~]$/.test(key) ? code.replace('Key', '') : key;
  return [mod && 'Mod', altKey && 'Alt', shiftKey && 'Shift', name.length === 1 ? name.toUpperCase() : name]
    .filter(Boolean)
    .join('+');
}

function step(line: number, way: 1 | -1, to: Parameters<typeof goTo>[1] = {}): void {
  const next = neighbour(sheet(), line, way);
  if (next) goTo(next, to);
}

function anywhere(line: number): Bindings {
  const redo = (): unknown => travel('redo').catch(report);
  return {
    'Mod+Z': () => travel('undo').catch(report),
    'Mod+Shift+Z': redo,
    'Mod+Y': redo,
    'Mod+D': duplicate,
    'Mod+.': () => cardElement(line)?.querySelector<HTMLElement>('.fixes button')?.focus(),
    'Mod+Enter': () => act((now) => stepOut(now, line) ?? addLine(now, line)),
    'Mod+Home': () => goTo(neighbour(sheet(), 0, 1)!, { offset: 0 }),
    'Mod+End': () => goTo(nearestCard(sheet().text.lines)),
    'Alt+ArrowUp': () => nudge(-1),
    'Alt+ArrowDown': () => nudge(1),
    Escape: () => goTo(line, { anchor: line }),
    ArrowUp: () => step(line, -1),
    ArrowDown: () => step(line, 1),
  };
}

function onCard(line: number): Bindings {
  const { anchor } = useCards.getState();
  const select = (way: 1 | -1): void => step(line, way, { anchor: anchor && neighbour(sheet(), line, way) });
  return {
    Enter: () => (proseAt(sheet(), line) ? goTo(line) : act((now) => addLine(now, line))),
    '/': () => openPopup(line, 'insert'),
    Backspace: remove,
    Delete: remove,
    ArrowUp: () => select(-1),
    ArrowDown: () => select(1),
    'Shift+ArrowUp': () => step(line, -1, { anchor: anchor ?? line }),
    'Shift+ArrowDown': () => step(line, 1, { anchor: anchor ?? line }),
    'Mod+A': () => goTo(nearestCard(sheet().text.lines), { anchor: neighbour(sheet(), 0, 1) }),
    'Shift+F10': () => openPopup(line, 'menu'),
  };
}

/** Whether the caret is on the first or the last row of its field. */
function isAtEdge(field: HTMLTextAreaElement, way: 1 | -1): boolean {
  const { selectionStart, selectionEnd, selectionDirection, value } = field;
  getSelection()!.modify('move', way > 0 ? 'forward' : 'backward', 'lineboundary');
  const reached = field.selectionStart;
  field.setSelectionRange(selectionStart, selectionEnd, selectionDirection);
  return reached === (way > 0 ? value.length : 0);
}

function inField(line: number, field: HTMLTextAreaElement): Bindings {
  const { selectionStart: from, selectionEnd: to, value } = field;
  const kind = proseAt(sheet(), line)?.kind;
  const [isAtStart, isAtEnd] = [to === 0, from === value.length];
  const [back, forth] = field.matches(':dir(rtl)') ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight'];
  const moving: Bindings = {
    ArrowUp: () => isAtEdge(field, -1) && step(line, -1),
    ArrowDown: () => isAtEdge(field, 1) && step(line, 1),
    'Shift+ArrowUp': () => from === 0 && step(line, -1, { anchor: line }),
    'Shift+ArrowDown': () => to === value.length && step(line, 1, { anchor: line }),
    [back]: () => isAtStart && step(line, -1),
    [forth]: () => isAtEnd && step(line, 1, { offset: 0 }),
  };
  if (!kind) return { ...moving, Enter: () => goTo(line, { anchor: line }) };

  function style(tag: string): void {
    if (kind === 'comment') return;
    const [words, start, end] = toggleStyle(value, from, to, tag);
    act((now) => retype(now, line, words));
    field.setSelectionRange(start, end);
  }
  const below = neighbour(sheet(), line, 1);
  return {
    ...moving,
    Enter: () => act((now) => breakLine(now, line, from, to)),
    'Shift+Enter': () => kind !== 'comment' && document.execCommand('insertText', false, '[br]'),
    Backspace: () => isAtStart && act((now) => joinUp(now, line)),
    Delete: () => isAtEnd && act((now) => (proseAt(now, below) ? joinUp(now, below!) : undefined)),
    Tab: () => (kind === 'dialogue' || kind === 'narration') && openPopup(line, 'speaker'),
    '/': () => value === '' && openPopup(line, 'insert'),
    'Mod+B': () => style('b'),
    'Mod+I': () => style('i'),
    'Mod+U': () => style('u'),
  };
}

export function onKeyDown(event: KeyboardEvent): void {
  const [{ target }, line] = [event, caretLine()];
  const card = cardElement(line);
  if (event.nativeEvent.isComposing || !card?.contains(target as Node) || target instanceof HTMLInputElement) return;
  const own = target instanceof HTMLTextAreaElement ? inField(line, target) : target === card ? onCard(line) : {};
  const binding = { ...anywhere(line), ...own }[nameOf(event)];
  if (binding && binding() !== false) event.preventDefault();
}
