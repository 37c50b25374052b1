/** A client that waits for the writer to choose "Connect" or "Deny". */
export interface SignIn {
  id: string;
  /** What the client calls itself. Nothing vouches for it. */
  name: string;
  redirect: string;
  /** Shown on the client's wait page too, so that the writer can tell their own request from another's. */
  number: string;
}
