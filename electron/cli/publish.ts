import { counted } from '../../shared/counted.ts';
import { draftGame } from '../publish/draft.ts';
import { landed } from '../publish/landing.ts';
import type { Outcome } from './outcome.ts';

export async function publish(dir: string, out: string): Promise<Outcome> {
  const draft = await draftGame(dir, out);
  if ('errors' in draft) {
    const { errors } = draft;
    const error = [`Nothing was published. Fix ${counted(errors.length, 'error')} first.`, ...errors].join('\n');
    return { json: { error, errors }, text: error, problem: true };
  }
  await landed(draft);
  const { path, files, bytes, warnings } = draft.published;
  const total = `Published ${path}: ${counted(files, 'file')}, ${(bytes / 1e6).toFixed(2)} MB.`;
  return { json: draft.published, text: [...warnings, total].join('\n') };
}
