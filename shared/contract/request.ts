import type { z } from 'zod';

/** Something the window may ask of the main process, which checks `input` before it runs the handler. */
export interface Request<Input extends z.ZodType = z.ZodType, Reply = unknown> {
  input: Input;
  /** Never set: it only carries the type. */
  reply?: { value: Reply };
}

/** Declares a request: `request<Reply>()(z.object({ … }))`. */
export function request<Reply = void>() {
  return <Input extends z.ZodType>(input: Input): Request<Input, Reply> => ({ input });
}

export type ReplyOf<R extends Request> = NonNullable<R['reply']>['value'];

/** One function for each request of a table. A `Refusal` that it throws reaches the window as a rejected promise. */
export type Handlers<Table extends Record<keyof Table, Request>> = {
  [Name in keyof Table]: (
    input: z.output<Table[Name]['input']>,
  ) => ReplyOf<Table[Name]> | Promise<ReplyOf<Table[Name]>>;
};

/** A reply on the wire. Electron would mangle the message of a thrown error. */
export type Outcome = { value: unknown } | { error: string };

/** All that the preload script gives the page. */
export interface Wire {
  ask(name: string, input: unknown): Promise<Outcome>;
  listen(listener: (name: string, payload: unknown) => void): void;
}
