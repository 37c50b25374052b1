import { type Asset, type AssetKind, fileKey } from './paths.ts';

export type ShelfKind = Exclude<AssetKind, 'voice'>;
export type Guess = Omit<Asset, 'file' | 'kind'> & { kind: ShelfKind };

/** What decoding a file tells. */
export type Content = { isCutOut: boolean } | { seconds: number };

const FOLDERS = { background: 'backgrounds', sprite: 'sprites', music: 'music', sound: 'sounds' };
const MARKS = {
  background: /^(?:bgs?|cgs?|backgrounds?|backdrops?)(?:[\s_.-]+|$)/i,
  sprite: /^(?:sprites?|char(?:acter)?s?|portraits?)(?:[\s_.-]+|$)/i,
  music: /^(?:bgm|music|ost|soundtrack)(?:[\s_.-]+|$)/i,
  sound: /^(?:sfx|se|fx|sounds?|ambience)(?:[\s_.-]+|$)/i,
};
const ANY_FOLDER = /^(?:assets?|art|images?|pictures?|downloads|desktop|exports?|final|png|new folder)$/i;
const DRAFT_MARKS = /(?:\s*[([](?:final|copy|v\d+)[^)\]]*[)\]]|[\s_-]+(?:final|copy|v\d+))+$/i;
const SHORTEST_MUSIC_SECONDS = 20;
const MAX_NAME_LENGTH = 48;

/** What systems and archivers leave in folders. */
export function isLitter(path: string): boolean {
  return /(?:^|\/)(?:\.|__MACOSX\/|(?:thumbs\.db|desktop\.ini)$)/i.test(path);
}

/** A name that every system can store and a script can hold without quotes: "Old Harbour" is `old_harbour`. */
export function tidyName(typed: string): string {
  const words = fileKey(typed)
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}\u200c\u200d]+/gu) ?? ['unnamed'];
  const name = Array.from(words.join('_')).slice(0, MAX_NAME_LENGTH).join('');
  return /^(?:con|prn|aux|nul|com\d|lpt\d)$/.test(name) ? `${name}_` : name;
}

export function fileFor({ kind, name, pose }: Guess, extension: string): string {
  return `assets/${FOLDERS[kind]}/${kind === 'sprite' ? `${name}/${pose ?? 'default'}` : name}.${extension}`;
}

export function kindsFor(content: Content): [ShelfKind, ShelfKind] {
  return 'seconds' in content ? ['music', 'sound'] : ['background', 'sprite'];
}

/** `path` starts at what was dropped. `hint` comes from where it was dropped, and `cast` holds known sprite folders. */
export function guessAsset(path: string, content: Content, hint: Partial<Guess>, cast: readonly string[]): Guess {
  const folders = path.split('/');
  const stem = folders
    .pop()!
    .replace(/\.\w{2,5}$/, '')
    .trim()
    .replace(DRAFT_MARKS, '');
  const kinds = kindsFor(content);
  const marked = (text: string): ShelfKind | undefined => kinds.find((each) => MARKS[each].test(text));
  const known = (text: string): string | undefined =>
    cast.find((name) => `${tidyName(text)}_`.startsWith(`${tidyName(name)}_`));
  const parent = folders.at(-1);
  const kind =
    kinds.find((each) => each === hint.kind) ??
    [stem, ...folders.toReversed()].map(marked).find(Boolean) ??
    ('seconds' in content
      ? kinds[content.seconds < SHORTEST_MUSIC_SECONDS && !/^\d{1,3}[\s._-]/.test(stem) ? 1 : 0]
      : kinds[content.isCutOut || known(parent ?? stem) ? 1 : 0]);
  const words = stem.replace(MARKS[kind], '') || stem;
  if (kind !== 'sprite')
    return { kind, name: tidyName(kind === 'music' ? words.replace(/^\d{1,3}[\s._-]+(?=\S)/, '') : words) };

  const folder = parent && !marked(parent) && !ANY_FOLDER.test(parent) ? parent : undefined;
  const owner = folder ?? words.split(/\s-\s/.test(words) ? /\s-\s/ : /[\s_-]/)[0]!;
  const name = hint.name ?? known(words) ?? cast.find((each) => tidyName(each) === tidyName(owner)) ?? tidyName(owner);
  const [whole, prefix] = [`${tidyName(words)}_`, `${tidyName(name)}_`];
  return { kind, name, pose: whole.slice(whole.startsWith(prefix) ? prefix.length : 0, -1) || 'default' };
}
