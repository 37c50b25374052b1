import { z } from 'zod';
import { AUDIO_EXTENSIONS } from '../project/paths.ts';
import type { Progress } from '../story/queries/translation.ts';
import type { SheetRow } from '../story/queries/voice.ts';
import { MAX_FILES_A_STEP } from './assets.ts';
import { request } from './request.ts';

const language = z.string().max(100);
const name = z.string().max(1000);

export interface Row extends SheetRow {
  /** The words that its voice was recorded for, if they are no longer the line's. */
  recorded?: string;
}

export const translationRequests = {
  languages: request<{ original: string; languages: Progress[] }>()(z.undefined()),
  sheet: request<{ rows: Row[]; total: number }>()(
    z.object({
      language,
      show: z.enum(['all', 'untranslated', 'review', 'problem', 'missing', 'stale']),
      chapter: name.optional(),
      offset: z.int().min(0),
      limit: z.int().min(1).max(500),
    }),
  ),
  /** Starts a language's file, or brings it up to date with the story. */
  updateLanguage: request()(z.object({ language })),
  translateLine: request()(z.object({ language, id: name, text: z.string().max(100_000) })),
  /** Replies with the ids that no spoken line has. */
  attachVoices: request<string[]>()(
    z.object({
      language,
      takes: z
        .array(z.object({ id: name, extension: z.enum(AUDIO_EXTENSIONS), bytes: z.instanceof(Uint8Array) }))
        .max(MAX_FILES_A_STEP),
    }),
  ),
  keepVoice: request()(z.object({ language, file: name })),
  /** Replies with where it went, unless the writer thought better of it. */
  saveRecordingScript: request<string | undefined>()(z.object({ language })),
};
