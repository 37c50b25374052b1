const latin1 = new TextDecoder('latin1');
const LONGEST_OGG_PAGE = 65_307;
const LAST_OGG_PAGE = 4;

/** Decoders make do with the start of these formats, so their own record of their length is checked. */
export function isCutShort(extension: string, bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = (from: number, to?: number): string => latin1.decode(bytes.subarray(from, to));
  switch (extension) {
    case 'wav': {
      const size = view.getUint32(4, true);
      // A recorder that streams cannot know the size, and writes a huge one.
      return size < 0x7fff0000 && size > bytes.length;
    }
    case 'gif':
      return bytes.findLast((byte) => byte !== 0) !== 0x3b;
    case 'ogg':
    case 'opus': {
      const from = Math.max(0, bytes.length - LONGEST_OGG_PAGE);
      const page = from + text(from).lastIndexOf('OggS');
      const body = page + 27 + (bytes[page + 26] ?? 0);
      const size = bytes.subarray(page + 27, body).reduce((sum, part) => sum + part, 0);
      return !(bytes[page + 5]! & LAST_OGG_PAGE) || body + size > bytes.length;
    }
    case 'mp3': {
      const start = text(0, 3) === 'ID3' ? 10 + bytes.subarray(6, 10).reduce((size, byte) => size * 128 + byte) : 0;
      const at = text(start, start + 64).search(/Xing|Info/);
      const countsFramesAndBytes = at >= 0 && (view.getUint32(start + at + 4) & 3) === 3;
      return countsFramesAndBytes && view.getUint32(start + at + 12) > bytes.length;
    }
    default:
      return false;
  }
}

/** How long a FLAC file says that it is, or 0. */
export function promisedSeconds(bytes: Uint8Array): number {
  if (latin1.decode(bytes.subarray(0, 4)) !== 'fLaC') return 0;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return view.getUint32(22) / (view.getUint32(18) >>> 12);
}
