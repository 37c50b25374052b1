import { z } from 'zod';
import type { Manifest } from '../project/manifest.ts';
import type { FileKind } from '../project/paths.ts';
import type { Diagnostic } from '../story/answers.ts';
import { request } from './request.ts';
import { type Place, placeSchema } from './window.ts';

/** A CodeMirror ChangeSet as JSON: each part keeps a length of text, or replaces it with lines. */
const changesSchema = z.array(z.union([z.int().min(0), z.tuple([z.int().min(0)], z.string())]));
export type ChangesJson = z.infer<typeof changesSchema>;

export interface ChangedFile {
  file: string;
  kind: FileKind;
  action: 'create' | 'edit' | 'rename' | 'delete';
  from?: string;
  changes?: ChangesJson;
}

export interface OutlineChapter {
  file: string;
  title: string;
  scenes: { name: string; line: number }[];
}

const file = placeSchema.shape.file;

/** The file on screen, if there is one. */
const openFile = z.string().max(1000).optional();

export const editorRequests = {
  /** Answered by a `findings` event, now and after each change. */
  startChecking: request()(z.void()),
  /** Answered by a `text` event, so that the text takes its place in order among the commits. */
  readText: request()(z.object({ file })),
  /** Answered by a `typed` event. */
  type: request()(z.object({ file, version: z.int().min(0), changes: changesSchema })),
  /** Both are followed by a `reveal` event, if a chapter changed. */
  undo: request()(openFile),
  redo: request()(openFile),
  /** Where the start scene is, or else the first chapter. */
  findStart: request<Place | undefined>()(z.void()),
  /** The lines, from 1, that each agent's latest command wrote and that the writer has not kept or changed. */
  agentLines: request<number[]>()(z.object({ file })),
  /** Keeps the text of a chapter whose typing cannot land. Answers with the note that holds it. */
  rescueText: request<string>()(z.object({ file, text: z.string() })),
};

export interface EditorEvents {
  text: { file: string; version: number; text: string };
  /** The window's own typing was committed. */
  typed: { file: string; version: number };
  /** Any other commit. */
  commit: { version: number; files: ChangedFile[]; chapters: string[]; manifest: Manifest };
  /** The files whose outline or problems differ from the last such event. Null stands for a chapter that is gone. */
  findings: {
    version: number;
    outline: Record<string, OutlineChapter | null>;
    problems: Record<string, Diagnostic[] | null>;
  };
  reveal: Place;
  trouble: string | undefined;
}
