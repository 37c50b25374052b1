import { z } from 'zod';
import { request } from './request.ts';

/** A client that waits for the writer to choose "Connect" or "Deny". */
export interface SignIn {
  id: string;
  /** What the client calls itself. Nothing vouches for it. */
  name: string;
  /** The host that publishes its metadata document, if it has one. Unlike the name, it cannot be made up. */
  publisher?: string;
  /** Whether it comes by the public address. */
  isPublic: boolean;
  redirect: string;
  /** Shown on the client's wait page too, so that the writer can tell their own request from another's. */
  number: string;
}

export const signInRequests = {
  /** Answered by a `signIns` event. */
  watchSignIns: request()(z.void()),
  decideSignIn: request()(z.object({ id: z.uuid(), connect: z.boolean() })),
};

export interface SignInEvents {
  /** All that wait, local ones first and then by age. */
  signIns: SignIn[];
}

/** A client that the writer let in, and that has not been signed out since. */
export interface SignedInClient {
  id: string;
  name: string;
  /** Where its metadata document is published, if it has one. */
  publisher?: string;
  /** Whether it comes by the public address. */
  isPublic: boolean;
  signedInAt: number;
  /** To the minute. */
  lastUsedAt: number;
}
