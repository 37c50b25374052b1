import type { Conversation, Message, Part } from './conversation.ts';

/** In characters: about 40,000 tokens. */
const PRUNE_AT = 160_000;
const KEEP = PRUNE_AT / 8;
/** A picture costs about as many tokens as this much text. */
const IMAGE_SIZE = 6_000;
const STUB = 'Old output, removed to save room.';

const sizeOfPart = (part: Part): number => (part.type === 'image' ? IMAGE_SIZE : part.text.length);

/** What replacing this output would save. */
const spare = (content: Part[]): number =>
  Math.max(0, content.reduce((sum, part) => sum + sizeOfPart(part), 0) - STUB.length);

const spareIn = (message: Message): number =>
  message.role === 'results' ? message.results.reduce((sum, { content }) => sum + spare(content), 0) : 0;

/**
 * Drops stale tool output. That spoils the cache, so it waits until much can go and then takes it all at once;
 * until then it returns the same conversation. Loaded tools stay loaded, and what the model has not read stays.
 */
export function prune(conversation: Conversation): Conversation {
  const { messages } = conversation;
  let firstKept = messages.findLastIndex(({ role }) => role === 'assistant');
  for (let kept = 0; firstKept > 0; firstKept--) {
    kept += spareIn(messages[firstKept - 1]!);
    if (kept > KEEP) break;
  }
  const stale = messages.slice(0, Math.max(0, firstKept));
  if (stale.reduce((sum, message) => sum + spareIn(message), 0) < PRUNE_AT - KEEP) return conversation;
  return {
    ...conversation,
    messages: [...stale.map(withoutOutput), ...messages.slice(firstKept)].map(withoutThinking),
  };
}

/** Thinking is signed together with all that came before it, so after a rewrite the provider would refuse it. */
function withoutThinking(message: Message): Message {
  return message.role === 'assistant' ? { role: 'assistant', text: message.text, calls: message.calls } : message;
}

function withoutOutput(message: Message): Message {
  if (message.role !== 'results') return message;
  const content: Part[] = [{ type: 'text', text: STUB }];
  return {
    ...message,
    results: message.results.map((result) => (spare(result.content) ? { ...result, content } : result)),
  };
}
