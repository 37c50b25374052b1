import { z } from 'zod';
import { request } from './request.ts';

/** A client that waits for the writer to choose "Connect" or "Deny". */
export interface SignIn {
  id: string;
  /** What the client calls itself. Nothing vouches for it. */
  name: string;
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
  /** All that wait, oldest first. */
  signIns: SignIn[];
}
