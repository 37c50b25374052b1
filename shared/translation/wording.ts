import type { Wording } from '../runtime/game.ts';
import { compileProse } from '../story/compiler/expressions.ts';
import type { Story } from '../story/story.ts';
import { disagreement, parseTranslation } from './agreement.ts';
import { tagOf } from './language.ts';
import { pairsOf } from './pairs.ts';
import { isPlain } from './sources.ts';

const TOP_LEVEL = { name: '', parameters: [] };

/** All that plays in a language: what is done or to review, unless it is broken. Refuses a malformed file. */
export function wordingOf(story: Story, language: string): Pick<Wording, 'lines' | 'words'> {
  const lines: Wording['lines'] = {};
  const words = new Map<string, string>();
  const { translations, parser } = story;
  const isOriginal = (tagOf(language) ?? language) === translations.original;
  for (const { source, entry } of isOriginal ? [] : pairsOf(story, translations.of(language).sound())) {
    const text = entry?.translation;
    if (!text || disagreement(parser, source, text)?.isBroken) continue;
    if (isPlain(source)) words.set(source.text, words.get(source.text) ?? text);
    else {
      const { prose, mistake } = parseTranslation(parser, text);
      if (!mistake) lines[source.id] = compileProse(prose, source.id, source.section?.scene ?? TOP_LEVEL);
    }
  }
  return { lines, words: Object.fromEntries(words) };
}
