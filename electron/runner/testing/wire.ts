/** What the scripted model does with one request. */
export interface Step {
  text?: string;
  /** A string is sent as the arguments just as it is. */
  calls?: { name: string; input: object | string }[];
  /** Signed thinking, which only Anthropic sends. */
  thinking?: string;
  /** An HTTP error in place of a reply. */
  status?: number;
  cutShort?: boolean;
  /** The reply starts, and never ends. */
  hang?: boolean;
  /** The reply starts, and then the response is ended or the connection is cut. */
  breakOff?: 'ended' | 'cut';
  /** The reply starts, and ends once this settles. */
  after?: Promise<unknown>;
}

/** One provider's side of the wire. */
export interface Wire<Body> {
  path: string;
  /** Throws where the real provider would refuse. */
  check(body: Body): void;
  /** Server-sent events. */
  reply(body: Body, step: Step, turn: number): string[];
}

/** Text arrives in pieces, which split words and JSON anywhere. */
export const piecesOf = (value: object | string): string[] =>
  (typeof value === 'string' ? value : JSON.stringify(value)).match(/.{1,16}/gsu) ?? [];
