import { ask } from '../bridge.ts';

const HEIGHT = 192;
/** About 80 MB at 16:9. */
const KEPT = 300;

/** The most recently used come last. */
const kept = new Map<string, ImageBitmap>();
let turn: Promise<unknown> = Promise.resolve();

/**
 * A picture scaled down, which Chromium does off the UI thread. Only one is at full size at a time, and one that has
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

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = turn.then(work);
  turn = done.catch(() => {});
  return done;
}

async function shrink(file: string): Promise<ImageBitmap> {
  const blob = new Blob([await ask('assetBytes', { file })]);
  return createImageBitmap(blob, { resizeHeight: HEIGHT, resizeQuality: 'medium' });
}
