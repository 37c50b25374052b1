import { turns } from '../../shared/turns.ts';
import { ask } from '../bridge.ts';

/** About 80 MB at 16:9. */
const KEPT = 300;

/** The most recently used come last. */
const kept = new Map<string, ImageBitmap>();
const inTurn = turns();
let worker: Worker | undefined;

/**
 * A picture scaled down, off the UI thread. Only one is at full size at a time, and one that has
 * scrolled away before its turn is skipped.
 */
export async function smallPicture(
  file: string,
  revision: number,
  signal: AbortSignal,
): Promise<ImageBitmap | undefined> {
  const key = `${revision} ${file}`;
  const picture =
    kept.get(key) ?? (await inTurn(async () => kept.get(key) ?? (signal.aborted ? undefined : shrink(file))));
  if (!picture) return undefined;
  kept.delete(key);
  kept.set(key, picture);
  if (kept.size > KEPT) {
    const [oldest] = kept;
    oldest![1].close();
    kept.delete(oldest![0]);
  }
  return picture;
}

async function shrink(file: string): Promise<ImageBitmap> {
  const blob = new Blob([await ask('assetBytes', { file })]);
  worker ??= new Worker(new URL('./shrink-worker.ts', import.meta.url));
  const reply = Promise.withResolvers<MessageEvent<ImageBitmap | null>>();
  worker.addEventListener('message', reply.resolve, { once: true });
  worker.postMessage(blob, []);
  const { data: picture } = await reply.promise;
  if (!picture) throw new Error(`${file} is not a picture that can be shown.`);
  return picture;
}
