import { assetOf, AUDIO_EXTENSIONS, checkNewPath, PICTURE_EXTENSIONS } from '../../shared/project/paths.ts';
import { Refusal } from '../../shared/refusal.ts';

export const MAX_ASSET_MB = 20;

/** What file-type may call the bytes of a file, where that is not just its extension. */
const ALIASES: Record<string, string[]> = {
  png: ['png', 'apng'],
  jpeg: ['jpg'],
  ogg: ['ogg', 'oga', 'opus'],
  m4a: ['m4a', 'mp4'],
};

// SVG is text, so it has no signature: its first element is its mark.
const SVG = /^\s*(?:<(?:\?[^>]*|!--(?:(?!-->)[^])*--|!DOCTYPE[^>]*)>\s*)*<svg[\s>]/i;

export async function typeOf(bytes: Uint8Array): Promise<{ ext: string; mime: string } | undefined> {
  if (SVG.test(new TextDecoder().decode(bytes.subarray(0, 4096)))) return { ext: 'svg', mime: 'image/svg+xml' };
  const { fileTypeFromBuffer } = await import('file-type');
  return fileTypeFromBuffer(bytes).catch(() => undefined);
}

/** The extension for an asset whose bytes file-type calls so, if they could be one. */
export function extensionFor(type: string): string | undefined {
  const extensions = [...PICTURE_EXTENSIONS, ...AUDIO_EXTENSIONS];
  return extensions.includes(type) ? type : extensions.find((known) => ALIASES[known]?.includes(type));
}

export function isAssetType(type: string): boolean {
  return extensionFor(type) !== undefined;
}

export function decodeAsset(file: string, base64: string): Uint8Array {
  const data = base64.replace(/^data:[^,]*;base64,/, '');
  if (Buffer.byteLength(data, 'base64') > MAX_ASSET_MB * 2 ** 20) {
    throw new Refusal(
      `${file} is over the limit of ${MAX_ASSET_MB} MB. Ask the writer to put it in the project's folder.`,
    );
  }
  if (/[^\w\s+/=-]|=\s*[^\s=]/.test(data))
    throw new Refusal("That is not base64. Send the file's bytes, never a path or URL.");
  return Buffer.from(data, 'base64');
}

/** The bytes of a new asset, once they are known to be what its name says. */
export async function checkAsset(file: string, bytes: Uint8Array): Promise<Uint8Array> {
  if (!assetOf(file)) {
    throw new Refusal(
      `"${file}" is no place for an asset. Use assets/backgrounds/NAME.png, assets/sprites/NAME/POSE.png, ` +
        'assets/music/NAME.ogg or assets/sounds/NAME.ogg, with the extension that suits the bytes.',
    );
  }
  checkNewPath(file);
  const extension = file.slice(file.lastIndexOf('.') + 1).toLowerCase();
  const type = await typeOf(bytes);
  if (type && (ALIASES[extension] ?? [extension]).includes(type.ext)) return bytes;
  const found = type ? `a .${type.ext} file` : 'no known picture or audio';
  throw new Refusal(`The bytes of ${file} are ${found}, not .${extension}. Send a whole file, named for what it is.`);
}
