import type { Story } from '../story/story.ts';
import { fileOfLanguage } from '../translation/language.ts';
import { newPo } from '../translation/revision.ts';
import type { Source } from '../translation/sources.ts';
import type { Skipped, Translation } from './imported.ts';

/** The PO files of an imported story. A translation finds its line by the original's words, and then by its scene. */
export function cataloguesOf(
  story: Story,
  languages: ReadonlyMap<string, Translation[]>,
): { files: Map<string, string>; skipped: Skipped[] } {
  const byText = Map.groupBy(story.sources(), ({ text }) => text);
  const files = new Map<string, string>();
  const skipped: Skipped[] = [];
  for (const [language, translations] of languages) {
    const texts = new Map<string, string>();
    const isOpen = ({ id }: Source): boolean => !texts.has(id);
    // Those that name a scene choose first. The others are for every line that reads so.
    for (const { file, line, scene, original, text } of translations.toSorted(
      (a, b) => Number(!a.scene) - Number(!b.scene),
    )) {
      const alike = byText.get(original) ?? [];
      const inScene = alike.find((source) => isOpen(source) && source.section?.scene?.name === scene);
      const chosen = scene === undefined ? alike.filter(isOpen) : [inScene ?? alike.find(isOpen) ?? []].flat();
      for (const { id } of chosen) texts.set(id, text);
      if (alike.length === 0) skipped.push({ file, line, reason: 'No line of the story reads as its original does' });
    }
    files.set(fileOfLanguage(language), newPo(story, language, texts));
  }
  return { files, skipped };
}
