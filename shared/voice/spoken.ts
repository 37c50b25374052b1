import { wording } from '../playtest/wording.ts';
import { compileProse } from '../story/compiler/expressions.ts';
import type { Story } from '../story/story.ts';
import { hasMarkup, parseTranslation } from '../translation/agreement.ts';
import { type Pair, pairsOf } from '../translation/pairs.ts';

export type VoiceStatus = 'missing' | 'stale' | 'current';

/** The words that each recording was made for, by the id of its line. */
export type Recorded = ReadonlyMap<string, string>;

/** In the story's own language, no line has an entry. */
export function linesIn(story: Story, language: string): Pair[] {
  const { translations } = story;
  if (language !== translations.original) return pairsOf(story, translations.of(language).sound());
  return story.sources().map((source) => ({ source, entry: undefined }));
}

export function isSpoken({ source }: Pair): boolean {
  return source.kind === 'line';
}

/** What an actor reads: the line as readers of the language see it, without its markup. */
export function spokenWords({ parser }: Story, { source, entry }: Pair): string {
  const text = entry?.translation || source.text;
  const parsed = hasMarkup(text) ? parseTranslation(parser, text) : undefined;
  return wording(
    parsed && !parsed.mistake
      ? compileProse(parsed.prose, source.id, source.section!.scene ?? { name: '', parameters: [] })
      : [text],
  );
}

/** A recording that nothing is known of counts as current. */
export function voiceStatus(hasFile: boolean, recorded: string | undefined, words: () => string): VoiceStatus {
  if (!hasFile) return 'missing';
  return recorded === undefined || recorded === words() ? 'current' : 'stale';
}
