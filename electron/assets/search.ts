import MiniSearch from 'minisearch';
import { tagKey } from '../../shared/project/asset-tags.ts';
import { type Asset, fileKey } from '../../shared/project/paths.ts';
import type { Tags } from './tags.ts';

const FILLERS = new Set('a an and any for in of on or some something that the to with'.split(' '));

const indexes = new WeakMap<readonly Asset[], { tags: Tags; index: MiniSearch }>();

/** Best first: those whose name, tags or description have some of the words, then those whose path holds the text. */
export function searchAssets(assets: readonly Asset[], tags: Tags, words: string): readonly Asset[] {
  if (words.trim() === '') return assets;
  if (indexes.get(assets)?.tags !== tags) indexes.set(assets, { tags, index: indexOf(assets, tags) });
  const ranked = indexes.get(assets)!.index.search(words);
  const literal = fileKey(words.trim());
  return [
    ...new Set([
      ...ranked.map(({ id }) => assets[id as number]!),
      ...assets.filter(({ file }) => fileKey(file).includes(literal)),
    ]),
  ];
}

function indexOf(assets: readonly Asset[], { entries }: Tags): MiniSearch {
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
  const index = new MiniSearch({
    fields: ['name', 'pose', 'tags', 'description'],
    // Japanese and Thai put no spaces between words.
    tokenize: (text) =>
      text
        .split(/[\s\p{P}]+/u)
        .flatMap((run) => (/^\w*$/.test(run) ? run : Array.from(segmenter.segment(run), ({ segment }) => segment))),
    processTerm(term) {
      const word = term.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
      return !FILLERS.has(word) && word;
    },
    searchOptions: { prefix: true, fuzzy: (term) => term.length > 5 && 0.2, boost: { tags: 2 } },
  });
  index.addAll(assets.map((asset, id) => ({ ...entries.get(tagKey(asset.file)), ...asset, id })));
  return index;
}
