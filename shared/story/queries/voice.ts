import type { Edit } from '../../project/change.ts';
import type { Hunk } from '../../project/hunks.ts';
import { disagreement } from '../../translation/agreement.ts';
import { type Pair, statusOf } from '../../translation/pairs.ts';
import { previousText } from '../../translation/revision.ts';
import type { Source } from '../../translation/sources.ts';
import { isSpoken, linesIn, type Recorded, spokenWords, type VoiceStatus, voiceStatus } from '../../voice/spoken.ts';
import { voicesOf } from '../../voice/voices.ts';
import { splitId, withId } from '../ids.ts';
import type { Story } from '../story.ts';
import type { TranslationRow } from './translation.ts';

export interface SheetRow extends TranslationRow {
  /** Spoken lines only. */
  voice?: { words: string; file?: string };
}

export interface SheetSearch {
  language: string;
  show: 'all' | 'untranslated' | 'review' | 'problem' | 'missing' | 'stale';
  chapter?: string;
  offset: number;
  limit: number;
}

export interface Cue {
  id: string;
  scene: string;
  speaker: string;
  words: string;
  before: string;
  status: VoiceStatus;
}

const problems = new WeakMap<Pair, string | undefined>();

export const voiceQueries = {
  /** A stretch of the side-by-side view. Only a search for stale voices needs `recorded`. */
  sheetRows(story: Story, search: SheetSearch, recorded?: Recorded): { rows: SheetRow[]; total: number } {
    const { language, show, chapter, offset, limit } = search;
    const voices = voicesOf(story, language);
    const isShown = (pair: Pair): boolean => {
      const { id, section } = pair.source;
      if (chapter && section?.file !== chapter) return false;
      if (show === 'missing' || show === 'stale')
        return (
          isSpoken(pair) && voiceStatus(voices.has(id), recorded?.get(id), () => spokenWords(story, pair)) === show
        );
      return show === 'all' || (show === 'problem' ? !!problemOf(story, pair) : statusOf(pair) === show);
    };
    const shown = linesIn(story, language).filter(isShown);
    const rows = shown.slice(offset, offset + limit).map((pair): SheetRow => {
      const { section, statement, ...source } = pair.source;
      return {
        ...source,
        scene: section?.scene?.name,
        file: section?.file,
        line: section && section.line + statement!.line + 1,
        status: statusOf(pair),
        translation: pair.entry?.translation ?? '',
        previous: previousText(pair),
        problem: problemOf(story, pair),
        voice: isSpoken(pair) ? { words: spokenWords(story, pair), file: voices.get(source.id)?.file } : undefined,
      };
    });
    return { rows, total: shown.length };
  },

  /** The words of those of `ids` that are spoken lines, and the edits that write down the ids that are only derived. */
  voiceLines(story: Story, language: string, ids: string[]): { words: Recorded; edits: Edit[] } {
    const wanted = new Set(ids);
    const pairs = linesIn(story, language).filter((pair) => isSpoken(pair) && wanted.has(pair.source.id));
    const edits = [...Map.groupBy(pairs, ({ source }) => source.section!.file)].flatMap(([file, all]): Edit[] => {
      const hunks = all.flatMap(({ source }) => writingId(source));
      return hunks.length > 0 ? [{ kind: 'patch', file, hunks }] : [];
    });
    return { words: new Map(pairs.map((pair) => [pair.source.id, spokenWords(story, pair)])), edits };
  },

  /** Every spoken line, one character after another. */
  recordingScript(story: Story, language: string, recorded: Recorded): { cues: Cue[] } {
    const voices = voicesOf(story, language);
    const cues: Cue[] = [];
    for (const pair of linesIn(story, language).filter(isSpoken)) {
      const { id, section, statement, speaker = 'Narrator' } = pair.source;
      const [scene, words] = [section!.scene?.name ?? '', spokenWords(story, pair)];
      const last = cues.at(-1)?.scene === scene ? cues.at(-1) : undefined;
      cues.push({
        id,
        scene,
        speaker: statement!.kind === 'continuation' && last ? last.speaker : speaker,
        words,
        before: last ? `${last.speaker}: ${last.words}` : '',
        status: voiceStatus(voices.has(id), recorded.get(id), () => words),
      });
    }
    return { cues: [...Map.groupBy(cues, ({ speaker }) => speaker).values()].flat() };
  },
};

function problemOf({ parser }: Story, pair: Pair): string | undefined {
  const { source, entry } = pair;
  if (!entry?.translation) return undefined;
  if (!problems.has(pair)) problems.set(pair, disagreement(parser, source, entry.translation)?.message);
  return problems.get(pair);
}

function writingId({ id, section, statement }: Source): Hunk[] {
  const stored = section!.lines[statement!.line]!;
  const text = stored.replace(/\r?\n$/, '');
  if (splitId(text).id) return [];
  return [
    { line: section!.line + statement!.line, removed: [stored], added: [withId(text, id) + stored.slice(text.length)] },
  ];
}
