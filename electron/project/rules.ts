import { parseManifest } from '../../shared/project/manifest.ts';
import { checkNewPath, fileKey, isAssetKind, kindOf, MAX_ASSET_BYTES } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { MAX_TEXT_BYTES } from './folder.ts';
import type { ProjectFile, Step } from './project-file.ts';
import type { Timeline } from './timeline.ts';

/** Refuses steps that would leave a project that cannot be opened again, here or on another system. */
export function checkSteps(steps: readonly Step[], timeline: Timeline): void {
  const arrivals = steps.filter(({ before, after }) => after && after.path !== before?.path);
  for (const { before, after } of arrivals) checkArrival(after!, before, timeline);
  if (arrivals.length > 0) checkNamesAreFree(arrivals, steps, timeline);

  for (const { before, after, bytes, hunks } of steps) {
    if (before && kindOf(before.path) === 'manifest') {
      if (!after) throw new Refusal(`${before.path} cannot be removed: it is what makes the folder a project.`);
      parseManifest(after.lines!.join(''));
    }
    if (bytes && bytes.length > MAX_ASSET_BYTES) throw tooLarge(after!, MAX_ASSET_BYTES);
    const grows = !before || hunks.some(({ removed, added }) => sizeOf(added) > sizeOf(removed));
    if (after?.lines && grows && exceeds(after.lines, MAX_TEXT_BYTES)) throw tooLarge(after, MAX_TEXT_BYTES);
  }
}

function checkArrival({ id, path, lines }: ProjectFile, before: ProjectFile | undefined, timeline: Timeline): void {
  // A file that an undo brings back keeps whatever name it had.
  const kind = timeline.returningId(path) === id ? kindOf(path) : checkNewPath(path);
  const was = before && kindOf(before.path);
  const fits = lines ? !isAssetKind(kind) && (was ?? kind) === kind : isAssetKind(kind);
  if (!fits) throw new Refusal(`${path} is not a place for ${before?.path ?? (lines ? 'text' : 'an asset')}.`);
}

function checkNamesAreFree(arrivals: readonly Step[], steps: readonly Step[], timeline: Timeline): void {
  const leaving = new Set(
    steps.flatMap(({ before, after }) => (before && before.path !== after?.path ? before.id : [])),
  );
  const taken = new Map<string, string>();
  for (const file of timeline.files.values()) if (!leaving.has(file.id)) taken.set(nameOf(file), file.path);
  for (const { after } of arrivals) {
    const holder = taken.get(nameOf(after!));
    if (holder) throw new Refusal(`${holder} has that name already. Choose another name for ${after!.path}.`);
    taken.set(nameOf(after!), after!.path);
  }
}

/** A script names an asset without its extension, so tide.mp3 would stand in for tide.opus. */
function nameOf({ path }: ProjectFile): string {
  return fileKey(path.slice(0, path.lastIndexOf('.')));
}

function sizeOf(lines: readonly string[]): number {
  return lines.reduce((size, line) => size + line.length, 0);
}

function exceeds(lines: readonly string[], limit: number): boolean {
  // No UTF-16 unit takes more than three bytes, which spares ordinary chapters the exact count.
  return sizeOf(lines) * 3 > limit && Buffer.byteLength(lines.join('')) > limit;
}

function tooLarge({ path }: ProjectFile, limit: number): Refusal {
  return new Refusal(`${path} would be larger than ${limit / 2 ** 20} MB, which is the limit for such a file.`);
}
