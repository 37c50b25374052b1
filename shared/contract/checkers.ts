import { z } from 'zod';
import { request } from './request.ts';

const word = z.string().trim().min(1).max(1000);

const checkerSchema = z.object({
  name: word.max(40),
  /** A name on the PATH, or a whole path. */
  program: word,
  args: z.array(word).max(50),
  /** It is offered only in a project whose folder holds one of these. */
  markers: z.array(word).min(1).max(10),
  reads: z.enum(['prose', 'theme']),
});

/** An outside language server. */
export type Checker = z.infer<typeof checkerSchema>;

export interface CheckerSettings {
  own: Checker[];
  /** By name. */
  off: string[];
}

export interface ListedChecker extends Checker {
  isOwn: boolean;
  isOn: boolean;
  /** Why it is not offered in the open project. */
  lack?: string;
}

/** Each answers with the list as it then stands. */
export const checkersRequests = {
  checkers: request<ListedChecker[]>()(z.void()),
  addChecker: request<ListedChecker[]>()(checkerSchema),
  removeChecker: request<ListedChecker[]>()(z.object({ name: word })),
  switchChecker: request<ListedChecker[]>()(z.object({ name: word, isOn: z.boolean() })),
};
