import { Refusal } from '../refusal.ts';

export const MANIFEST = 'greenroom.json';
export const TAGS = 'assets/tags.jsonl';
export const MAX_ASSET_BYTES = 200 * 2 ** 20;
export const PICTURE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'webp', 'avif', 'gif', 'svg'];
export const AUDIO_EXTENSIONS = ['opus', 'ogg', 'mp3', 'wav', 'flac', 'm4a'];
const FONT_EXTENSIONS = ['woff2', 'woff', 'ttf', 'otf'];

export type TextKind = 'manifest' | 'chapter' | 'note' | 'translation' | 'theme' | 'tags' | 'test';
export type AssetKind = 'background' | 'sprite' | 'music' | 'sound' | 'voice';
export type FileKind = TextKind | AssetKind | 'font';

export interface Asset {
  file: string;
  kind: AssetKind;
  /** What a script calls it: the file's stem, or the folder of a sprite. */
  name: string;
  /** Sprites only: the file's stem. */
  pose?: string;
}

// One visible path segment: no dot files, lock files of Word, separators, drive letters or control characters.
const NAME = String.raw`(?!~\$)[^./\\:\p{Cc}][^/\\:\p{Cc}]*`;
const PICTURE = String.raw`${NAME}\.(?:${PICTURE_EXTENSIONS.join('|')})`;
const AUDIO = String.raw`${NAME}\.(?:${AUDIO_EXTENSIONS.join('|')})`;

const SHAPES = (
  [
    ['chapter', String.raw`chapters/${NAME}\.story`],
    ['manifest', String.raw`greenroom\.json`],
    ['note', String.raw`notes/${NAME}\.md`],
    ['translation', String.raw`translations/${NAME}\.po`],
    ['test', String.raw`tests/${NAME}\.route`],
    ['theme', String.raw`theme\.css`],
    ['tags', String.raw`assets/tags\.jsonl`],
    ['background', `assets/backgrounds/${PICTURE}`],
    ['sprite', `assets/sprites/${NAME}/${PICTURE}`],
    ['music', `assets/music/${AUDIO}`],
    ['sound', `assets/sounds/${AUDIO}`],
    ['voice', `assets/voice/${NAME}/${AUDIO}`],
    ['font', String.raw`assets/fonts/${NAME}\.(?:${FONT_EXTENSIONS.join('|')})`],
  ] as const
).map(([kind, shape]) => ({ kind, shape: new RegExp(`^${shape}$`, 'iu') }));

/** What the project format says that a path holds, or undefined for every path that Greenroom must leave alone. */
export function kindOf(file: string): FileKind | undefined {
  return SHAPES.find(({ shape }) => shape.test(file))?.kind;
}

/** Whether it holds bytes, not text. */
export function isAssetKind(kind: FileKind | undefined): kind is AssetKind | 'font' {
  return ['background', 'sprite', 'music', 'sound', 'voice', 'font'].includes(kind!);
}

export function stemOf(file: string): string {
  return file.slice(file.lastIndexOf('/') + 1, file.lastIndexOf('.'));
}

/** Undefined for a font, which belongs to the theme: no script can name one. */
export function assetOf(file: string): Asset | undefined {
  const kind = kindOf(file);
  if (!isAssetKind(kind) || kind === 'font') return undefined;
  const stem = stemOf(file);
  return kind === 'sprite' ? { file, kind, name: file.split('/')[2]!, pose: stem } : { file, kind, name: stem };
}

/** Two names with one key are one file on macOS and Windows, so they are one name everywhere. */
export function fileKey(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** The order of chapters, the same on every system: `2-road` comes before `10-home`. */
export function compareFiles(a: string, b: string): number {
  const [left, right] = [sortKey(a), sortKey(b)];
  return left < right ? -1 : left > right ? 1 : a < b ? -1 : Number(a > b);
}

function sortKey(file: string): string {
  return fileKey(file).replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

const UNPORTABLE = /[<>"|?*]|[. ](?:\/|$)|(?:^|\/)(?:con|prn|aux|nul|com\d|lpt\d)(?:[./]|$)/i;
const MAX_NAME_BYTES = 200;

/** Refuses a path for a new file unless the format defines it and every system can store it. */
export function checkNewPath(file: string): FileKind {
  const kind = kindOf(file);
  if (!kind) {
    throw new Refusal(
      `"${file}" is not a story file. Use chapters/NAME.story, notes/NAME.md or a picture or audio file under assets/.`,
    );
  }
  if (UNPORTABLE.test(file)) {
    throw new Refusal(`Windows cannot store a file named "${file}". Leave out < > " | ? * and names such as CON.`);
  }
  if (file.split('/').some((name) => new TextEncoder().encode(name).length > MAX_NAME_BYTES)) {
    throw new Refusal(`The name of "${file.slice(0, 60)}…" is too long. Keep it under ${MAX_NAME_BYTES} bytes.`);
  }
  return kind;
}
