/** A tool as `tools/list` gives it. */
export interface ToolDefinition {
  name: string;
  description?: string | undefined;
  inputSchema: { type: 'object'; [keyword: string]: unknown };
}

export type Part = { type: 'text'; text: string } | { type: 'image'; mimeType: string; data: string };

export interface ToolCall {
  id: string;
  name: string;
  /** Whatever the model wrote: the text itself if that was not JSON. */
  input: unknown;
}

export interface ToolResult {
  callId: string;
  content: Part[];
  isError?: boolean;
  /** The withheld tools whose schemas arrive with this result. */
  loads?: string[];
}

export interface ModelMessage {
  role: 'assistant';
  text: string;
  calls: ToolCall[];
  /** The reply in the provider's own blocks, where it wants them back untouched (signed thinking). */
  verbatim?: unknown[];
}

/** A command or a notice; the model's reply; or one result for each call of the reply just before. */
export type Message = { role: 'user'; text: string } | ModelMessage | { role: 'results'; results: ToolResult[] };

/** Everything that a model is sent. It only grows at its end, so that a provider's cache of it stays good. */
export interface Conversation {
  readonly system: string;
  readonly resident: readonly ToolDefinition[];
  readonly withheld: readonly ToolDefinition[];
  readonly messages: readonly Message[];
  /** The writer has been seen to pause for longer than a provider keeps a prompt unless it is asked to. */
  readonly hasPauses?: boolean;
}

const BRIEF_CACHE_MINUTES = 5;
const LONG_CACHE_MINUTES = 60;

/** An hour in the cache costs more than five minutes, so it is asked for only once it would have paid. */
export function afterPause(conversation: Conversation, minutes: number): Conversation {
  const wouldHavePaid = minutes >= BRIEF_CACHE_MINUTES && minutes < LONG_CACHE_MINUTES;
  return wouldHavePaid ? { ...conversation, hasPauses: true } : conversation;
}

export function append(conversation: Conversation, ...messages: Message[]): Conversation {
  return { ...conversation, messages: [...conversation.messages, ...messages] };
}
