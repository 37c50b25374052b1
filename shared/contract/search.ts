import { z } from 'zod';
import type { TextEdit } from '../project/text-edit.ts';
import { request } from './request.ts';

export const MAX_SEARCH_LENGTH = 500;
export const MAX_LISTED = 1000;
export const MAX_REPLACED = 10_000;
export const MAX_TO_DOS = 5000;

const searchSchema = z.object({
  text: z.string().max(MAX_SEARCH_LENGTH),
  replacement: z.string().max(MAX_SEARCH_LENGTH),
  matchCase: z.boolean(),
  wholeWord: z.boolean(),
  /** Leaves out names, keywords, markup and expressions. Notes are searched either way. */
  storyTextOnly: z.boolean(),
});
export type Search = z.infer<typeof searchSchema>;

export interface Match {
  /** Where it is, and what would replace it. */
  edit: TextEdit;
  text: string;
  /** A little of the line on each side. */
  before: string;
  after: string;
}

export interface Found {
  matches: Match[];
  /** Those past the limit too. */
  total: number;
}

export interface ToDo {
  file: string;
  line: number;
  text: string;
}

export interface ToDos {
  items: ToDo[];
  /** Those past the limit too. */
  total: number;
}

const column = z.int().min(0);
const edit = z.object({ file: z.string(), line: z.int().min(1), from: column, to: column, insert: z.string() });

export const searchRequests = {
  search: request<Found & { version: number }>()(searchSchema),
  /** Takes how many to list. */
  toDos: request<ToDos>()(z.int().min(0).max(MAX_TO_DOS)),
  replaceOne: request()(z.object({ version: z.int().min(0), edit })),
  /** Answers with how many were replaced. */
  replaceAll: request<number>()(searchSchema),
};
