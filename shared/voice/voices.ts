import { type Asset, fileKey } from '../project/paths.ts';
import type { Story } from '../story/story.ts';
import { tagOf } from '../translation/language.ts';

export function languageOfVoice(file: string): string {
  const folder = file.split('/')[2]!;
  return tagOf(folder) ?? folder;
}

/** A language's recordings, by the id of their line. Of two formats of one, the first counts. */
export function voicesOf({ assets }: Pick<Story, 'assets'>, language: string): Map<string, Asset> {
  const tag = tagOf(language) ?? language;
  const folders = Map.groupBy(
    assets.filter(({ kind }) => kind === 'voice'),
    ({ file }) => file.slice(0, file.lastIndexOf('/')),
  );
  const voices = [...folders].flatMap(([folder, all]) => (languageOfVoice(folder) === tag ? all : []));
  return new Map(voices.reverse().map((asset) => [fileKey(asset.name), asset]));
}
