import { fileKey } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { inSteps, takeInOnly } from '../assets/add-assets.ts';
import type { Offered } from '../assets/offered-files.ts';
import { ask } from '../bridge.ts';
import { notify, report } from '../notices.ts';

const MAX_NAMED = 5;

/** A lone file goes to `line`, if there is one. Otherwise each goes to the line whose id is its name. */
export async function attachVoices(language: string, offered: readonly Offered[], line?: string): Promise<void> {
  const takes = (await takeInOnly(offered, { kind: 'sound' })).map(({ file, extension }) => ({
    source: file,
    extension,
    id: line && offered.length === 1 ? line : fileKey(file.name.replace(/\.\w+$/, '').trim()),
  }));
  for (const [id, { length }] of Map.groupBy(takes, (take) => take.id))
    if (length > 1)
      throw new Refusal(`${length} files are named “${id}”, so nothing was attached. Keep one for each line.`);

  const unknown: string[] = [];
  let attached = 0;
  await inSteps(takes, async (step) => {
    const left = await ask('attachVoices', {
      language,
      takes: step.map(({ id, extension, bytes }) => ({ id, extension, bytes })),
    });
    unknown.push(...left);
    attached += step.length - left.length;
  });
  if (attached > 1) notify({ tone: 'info', text: `Attached ${attached} recordings.` });
  if (unknown.length === 0) return;
  const names = unknown.slice(0, MAX_NAMED).map((id) => `“${id}”`);
  if (unknown.length > MAX_NAMED) names.push(`${unknown.length - MAX_NAMED} more`);
  report(
    `No spoken line has the id ${names.join(' or ')}. Name each file as the recording script does, or drop it on its line.`,
  );
}
