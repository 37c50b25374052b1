import { ChangeSet } from '@codemirror/state';
import { manifestFields } from './manifest.ts';

/** Sets one field of a valid manifest's text and leaves every other byte, where writing it anew would not. */
export function settingField(manifest: string, field: string, text: string): ChangeSet {
  const fields = manifestFields(manifest);
  const insert = JSON.stringify(text);
  const old = fields.findLast(({ name }) => name === field)?.value;
  if (old) return ChangeSet.of({ from: old.offset, to: old.offset + old.length, insert }, manifest.length);
  const { key, value } = fields.at(-1)!;
  const before = manifest.slice(0, key.offset);
  const gap = before.slice(before.trimEnd().length);
  return ChangeSet.of({ from: value.offset + value.length, insert: `,${gap}"${field}": ${insert}` }, manifest.length);
}
