import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { isConflictMarker } from './conflict-marker.ts';
import { fileKey, TAGS } from './paths.ts';

export const aboutAsset = z.object({
  tags: z.array(z.string().max(100)).max(50).optional(),
  description: z.string().max(2000).optional(),
});
export type About = z.output<typeof aboutAsset>;

const entry = z.looseObject({ asset: z.string(), ...aboutAsset.shape });
export type TagEntry = z.output<typeof entry>;

/** Without the extension, so that tags outlive a change of format. */
export function tagKey(file: string): string {
  return fileKey(file.slice('assets/'.length, file.lastIndexOf('.')));
}

export function parseTags(lines: readonly string[]): Map<string, TagEntry> {
  const entries = new Map<string, TagEntry>();
  for (const [at, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const refusal = (why: string): Refusal =>
      new Refusal(`Line ${at + 1} of ${TAGS} ${why}. Mend or remove that line in a text editor to use tags again.`);
    let parsed: TagEntry;
    try {
      parsed = entry.parse(JSON.parse(line));
    } catch {
      throw refusal(isConflictMarker(line) ? 'is a git conflict marker' : 'cannot be read');
    }
    if (entries.has(fileKey(parsed.asset))) throw refusal(`describes ${parsed.asset} a second time`);
    entries.set(fileKey(parsed.asset), parsed);
  }
  return entries;
}

/** Sorted, and a blank line apart, since git takes changes to neighbouring lines for a conflict. */
export function printTags(entries: ReadonlyMap<string, TagEntry>): string {
  return [...entries.keys()]
    .sort()
    .map((key) => `${JSON.stringify(entries.get(key))}\n`)
    .join('\n');
}
