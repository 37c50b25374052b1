import { ask } from '../bridge.ts';
import { reveal, typingLanded } from '../store.ts';
import { keyOf, type OutlineRow, type Slot } from './outline-rows.ts';

// Each is one undo step. Those that leave a row behind answer with its key.

export async function add(kind: OutlineRow['kind'], { file, before }: Slot, name: string): Promise<void> {
  await typingLanded();
  const place = await (kind === 'scene'
    ? ask('addScene', { file, name, before })
    : ask('newChapter', { title: name.trim() || 'Untitled', before: before?.file }));
  reveal(place.file, place.line, { column: place.column });
}

export async function rename(row: OutlineRow, to: string): Promise<string> {
  await typingLanded();
  if (row.kind === 'chapter') return ask('retitleChapter', { file: row.file, title: to });
  const { name } = await ask('rename', { target: { kind: 'scene', name: row.name }, to, at: row });
  return keyOf({ ...row, name });
}

export async function move(row: OutlineRow, { file, before }: Slot): Promise<string> {
  await typingLanded();
  if (row.kind === 'chapter') return ask('moveChapter', { file: row.file, before: before?.file });
  const place = await ask('moveScene', { scene: row, file, before });
  reveal(place.file, place.line, { focus: false });
  return keyOf({ ...row, file });
}
