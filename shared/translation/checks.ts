import type { Diagnostic } from '../story/answers.ts';
import type { Section } from '../story/section.ts';
import type { Story } from '../story/story.ts';
import { disagreement, hasMarkup } from './agreement.ts';
import type { Catalogue } from './catalogue.ts';
import { languageOfFile } from './language.ts';
import { sourcesBeside, sourcesIn, type Source } from './sources.ts';

// By section, so that a keystroke checks the translations of one scene.
const known = new WeakMap<Catalogue, WeakMap<Section, Diagnostic[]>>();

/** The warnings about one PO file. */
export function checkTranslation(story: Story, file: string): Diagnostic[] {
  const { translations, parser } = story;
  const about = (line: number, message: string): Diagnostic[] => [
    { severity: 'warning', code: 'translation-file', message, file, line, from: 0, to: 0 },
  ];
  const language = languageOfFile(file);
  if (!language) return about(1, 'This file is not used. Name it after its language, such as fr.po or pt-BR.po.');
  if (language === translations.original)
    return about(1, `This file is not used: the story is written in ${language}.`);
  const first = translations.fileOf(language);
  if (first !== file) return about(1, `This file is not used, since ${first} is the same language. Keep one.`);
  const catalogue = translations.read(file);
  if (catalogue.mistake) return about(catalogue.mistake.line, catalogue.mistake.message);

  const check = (source: Source): Diagnostic[] => {
    const entry = catalogue.byId.get(source.id);
    if (!entry || !(hasMarkup(source.text) || entry.mayHaveMarkup) || !entry.translation) return [];
    const found = disagreement(parser, source, entry.translation);
    if (!found) return [];
    const message = found.isBroken ? `${found.message} Until then readers see the original.` : found.message;
    const to = catalogue.lines[entry.answer]!.length;
    return [{ severity: 'warning', code: found.code, message, file, line: entry.answer + 1, from: 0, to }];
  };
  const checked = known.get(catalogue) ?? new WeakMap<Section, Diagnostic[]>();
  known.set(catalogue, checked);
  const inScript = story.sections().flatMap((section) => {
    if (!checked.has(section)) checked.set(section, sourcesIn(section).flatMap(check));
    return checked.get(section)!;
  });
  return [...inScript, ...sourcesBeside(story.title).flatMap(check)];
}
