import { isCutShort, promisedSeconds } from '../../shared/project/cut-short.ts';
import type { Content } from '../../shared/project/guess-asset.ts';
import { MAX_ASSET_BYTES, PICTURE_EXTENSIONS } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';
import { ask } from '../bridge.ts';

const HEAD_BYTES = 2 ** 16;
/** Decoded audio is some twenty times its file, so of a longer one only the start is decoded. */
const DECODED_BYTES = 16 * 2 ** 20;
const SAMPLE = 16;

/** What a file really is, whatever its name says. It is decoded, off the UI thread, and refused if that fails. */
export async function examine(file: File): Promise<{ extension: string; content: Content }> {
  if (file.size > MAX_ASSET_BYTES) throw new Refusal(`is larger than ${MAX_ASSET_BYTES / 2 ** 20} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const extension = await ask('assetExtension', { bytes: bytes.slice(0, HEAD_BYTES) });
  if (!extension) throw new Refusal('is not a picture or audio that Greenroom can use');
  if (isCutShort(extension, bytes)) throw new Error('Cut short');
  if (extension === 'svg') return { extension, content: await drawing(file) };
  return {
    extension,
    content: await (PICTURE_EXTENSIONS.includes(extension) ? picture(file) : audio(bytes, extension)),
  };
}

async function picture(file: File): Promise<Content> {
  const bitmap = await createImageBitmap(file, { resizeWidth: SAMPLE, resizeHeight: SAMPLE });
  const canvas = new OffscreenCanvas(SAMPLE, SAMPLE).getContext('2d', { willReadFrequently: true })!;
  canvas.drawImage(bitmap, 0, 0);
  bitmap.close();
  return { isCutOut: canvas.getImageData(0, 0, SAMPLE, SAMPLE).data.some((value, at) => at % 4 === 3 && value === 0) };
}

async function drawing(file: File): Promise<Content> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await file.text())}`;
  await image.decode();
  return { isCutOut: image.naturalHeight > image.naturalWidth };
}

async function audio(bytes: Uint8Array<ArrayBuffer>, extension: string): Promise<Content> {
  // An M4A file may keep its index at the end.
  const part = extension === 'm4a' ? bytes : bytes.subarray(0, DECODED_BYTES);
  const { duration } = await new OfflineAudioContext(1, 1, 8000).decodeAudioData(part.slice().buffer);
  if (part.length === bytes.length && duration < promisedSeconds(bytes) * 0.99) throw new Error('Cut short');
  return { seconds: duration };
}
