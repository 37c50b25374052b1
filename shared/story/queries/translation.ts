import type { TextEdit } from '../../project/text-edit.ts';
import { Refusal } from '../../refusal.ts';
import { disagreement } from '../../translation/agreement.ts';
import { Catalogue } from '../../translation/catalogue.ts';
import { fileOfLanguage, languageTag } from '../../translation/language.ts';
import { pairsBySection, pairsOf, statusOf, type Pair, type Status } from '../../translation/pairs.ts';
import { newPo, previousText, upToDate, withTranslations } from '../../translation/revision.ts';
import type { Source } from '../../translation/sources.ts';
import type { Story } from '../story.ts';

export interface Progress extends Record<Status, number> {
  language: string;
  file: string;
  total: number;
  /** Why the file cannot be read, with its line. */
  mistake?: string;
}

export interface TranslationRow extends Pick<Source, 'id' | 'text' | 'kind' | 'speaker'> {
  scene?: string;
  /** Where the original stands. */
  file?: string;
  line?: number;
  status: Status;
  translation: string;
  /** The original that the translation was made from, if it has changed since. */
  previous?: string;
  /** The translator's comment. */
  note?: string;
  problem?: string;
  /** The lines around it in its scene. */
  before?: string;
  after?: string;
}

export interface RowSearch {
  language: string;
  /** `open` is all that is untranslated, to review or has a problem. */
  show?: Status | 'open' | 'problem' | 'all';
  scene?: string;
  /** Sought in the original and in the translation. */
  text?: string;
  offset?: number;
  limit?: number;
}

export interface TranslationWrite {
  language: string;
  /** By id. Without them, the file is brought up to date with the story. */
  texts?: { id: string; text: string }[];
  /** Refuses a translation that cannot be read or whose variables differ, where otherwise it is saved with a warning. */
  strict?: boolean;
  /** The file's text to make the replacements in, if not the present one. */
  base?: string;
}

/** Either the `text` of a new file, or `edits`. `originals` are the lines that were translated. */
export interface TranslationPlan {
  file: string;
  text?: string;
  edits: TextEdit[];
  originals: { id: string; text: string; file: string }[];
}

const MAX_NAMED_FAULTS = 20;

/** Which of each section's pairs the last search showed, since it is mostly made again after an edit elsewhere. */
let lastSearch: { key: string; shown: WeakMap<Pair[], number[]> } | undefined;

export const translationQueries = {
  translationProgress(story: Story): { original: string; languages: Progress[] } {
    const { translations } = story;
    const languages = translations.languages().map((language): Progress => {
      const catalogue = translations.of(language);
      const { file, mistake } = catalogue;
      const counts = { untranslated: 0, review: 0, done: 0 };
      if (!mistake) for (const pair of pairsOf(story, catalogue)) counts[statusOf(pair)]++;
      const total = story.sourcesBySection().reduce((sum, { length }) => sum + length, 0);
      return { language, file, total, ...counts, mistake: mistake && `${file}:${mistake.line}: ${mistake.message}` };
    });
    return { original: translations.original, languages };
  },

  /** A language with no file yet has every line untranslated. */
  translationRows(story: Story, search: RowSearch): { rows: TranslationRow[]; total: number } {
    const { language, show = 'all', scene, text, offset = 0, limit = 100 } = search;
    if (scene && !story.scene(scene)) throw new Refusal(`There is no scene "${scene}".`);
    const lists = pairsBySection(story, story.translations.read(fileFor(story, language)).sound());
    const sought = text?.toLowerCase();
    const isShown = (pair: Pair): boolean => {
      if (scene && pair.source.section?.scene?.name !== scene.normalize()) return false;
      if (sought && !`${pair.source.text}\n${pair.entry?.translation ?? ''}`.toLowerCase().includes(sought))
        return false;
      if (show === 'open') return statusOf(pair) !== 'done' || !!problemOf(story, pair);
      return show === 'all' || (show === 'problem' ? !!problemOf(story, pair) : statusOf(pair) === show);
    };
    const key = JSON.stringify([show, scene, sought]);
    if (lastSearch?.key !== key) lastSearch = { key, shown: new WeakMap() };
    const rows: TranslationRow[] = [];
    let total = 0;
    for (const pairs of lists) {
      let shown = lastSearch.shown.get(pairs);
      if (!shown) lastSearch.shown.set(pairs, (shown = [...pairs.keys()].filter((at) => isShown(pairs[at]!))));
      if (rows.length < limit) {
        const from = Math.max(0, offset - total);
        rows.push(...shown.slice(from, from + limit - rows.length).map((at) => rowOf(story, pairs, at)));
      }
      total += shown.length;
    }
    return { rows, total };
  },

  translationPlan(story: Story, { language, texts, strict, base }: TranslationWrite): TranslationPlan {
    const file = fileFor(story, language);
    const given = new Map(texts?.map(({ id, text }) => [id, text]));
    const sources = story.sources().filter(({ id }) => given.has(id));
    const byId = new Map(sources.map((source) => [source.id, source]));
    const faults = texts?.flatMap(({ id, text }) => {
      const source = byId.get(id);
      if (!source) return `${id}: The story has no line with this id.`;
      if (given.get(id) !== text) return `${id}: It is given twice.`;
      const found = strict && text.trim() ? disagreement(story.parser, source, text) : undefined;
      return found && found.code !== 'translation-markup' ? `${id}: ${found.message}` : [];
    });
    if (faults?.length) throw new Refusal(['Nothing was written.', ...faults.slice(0, MAX_NAMED_FAULTS)].join('\n'));

    const originals = sources.flatMap(({ id, text, kind, section }) =>
      section && kind !== 'ending' ? { id, text, file: section.file } : [],
    );
    if (!story.translations.fileOf(language))
      return { file, text: newPo(story, language, given), edits: [], originals };
    const catalogue = base === undefined ? story.translations.read(file) : new Catalogue(file, base);
    return { file, edits: texts ? withTranslations(story, catalogue, given) : upToDate(story, catalogue), originals };
  },
};

function fileFor({ translations }: Story, language: string): string {
  if (languageTag(language) !== translations.original) return translations.fileOf(language) ?? fileOfLanguage(language);
  throw new Refusal(`The story is written in ${translations.original}. Choose another language to translate into.`);
}

function problemOf({ parser }: Story, { source, entry }: Pair): string | undefined {
  return entry?.translation ? disagreement(parser, source, entry.translation)?.message : undefined;
}

function rowOf(story: Story, pairs: Pair[], at: number): TranslationRow {
  const pair = pairs[at]!;
  const { id, text, kind, speaker, section, statement } = pair.source;
  const status = statusOf(pair);
  const neighbour = (step: number): string | undefined => {
    const other = pairs[at + step]?.source;
    if (!section?.scene || other?.section !== section) return undefined;
    return other.speaker ? `${other.speaker}: ${other.text}` : other.text;
  };
  return {
    id,
    text,
    kind,
    speaker,
    scene: section?.scene?.name,
    file: section?.file,
    line: section && section.line + statement!.line + 1,
    status,
    translation: pair.entry?.translation ?? '',
    previous: status === 'review' ? previousText(pair) : undefined,
    note: pair.entry?.message.comments?.translator,
    problem: problemOf(story, pair),
    before: neighbour(-1),
    after: neighbour(1),
  };
}
