import type { Wording } from '../../shared/runtime/game.ts';
import type { CompiledScene } from '../../shared/runtime/program.ts';
import { idsOf } from '../../shared/runtime/saves/places.ts';
import type { Story } from '../../shared/story/story.ts';
import { wordingOf } from '../../shared/translation/wording.ts';
import { voicesOf } from '../../shared/voice/voices.ts';

/** Each language's parts: one a chapter, and one for what belongs to none. */
export function wordingParts(
  story: Story,
  languages: string[],
  chapters: CompiledScene[][],
  addressOf: (file: string) => string,
): [name: string, Wording][] {
  const idsByChapter = chapters.map((scenes) => scenes.flatMap(({ code }) => code.flatMap(idsOf)));
  const cast = story.characters().map(({ id }) => id);
  return languages.flatMap((language) => {
    const { lines, words } = wordingOf(story, language);
    const voices = voicesOf(story, language);
    const partOf = (ids: string[]): Wording => {
      const part: Wording = { lines: {}, words: {}, voices: {} };
      for (const id of ids) {
        if (lines[id]) part.lines[id] = lines[id];
        if (voices.has(id)) part.voices[id] = addressOf(voices.get(id)!.file);
      }
      return part;
    };
    return [
      [`wording-${language}-common`, { ...partOf(cast), words }],
      ...idsByChapter.map((ids, index): [string, Wording] => [`wording-${language}-${index}`, partOf(ids)]),
    ];
  });
}
