import type Anthropic from '@anthropic-ai/sdk';
import type { Conversation, Message, Part, ToolDefinition, ToolResult } from './conversation.ts';

type Block = Anthropic.ContentBlockParam;
type Turn = { role: 'user' | 'assistant'; content: Block[] };

const MAX_REPLY_TOKENS = 32_000;
const IMAGE_TYPES = ['image/jpeg', 'image/png', 'image/gif', 'image/webp'] as const;

export const anthropicTool = ({ name, description = '', inputSchema }: ToolDefinition): Anthropic.Tool => ({
  name,
  description,
  input_schema: inputSchema,
});

/** The `tools` array never changes: a withheld tool is in it from the start, outside the prompt until referred to. */
export function anthropicRequest(
  { system, resident, withheld, messages, hasPauses }: Conversation,
  model: string,
): Anthropic.MessageCreateParamsNonStreaming {
  const turns = messages.map(turnOf).filter(({ content }) => content.length > 0);
  // The provider looks only 20 blocks back from a breakpoint, so the last request's end is marked again.
  const tails = [turns.findLastIndex(({ role }) => role === 'assistant') - 1, turns.length - 1];
  return {
    model,
    max_tokens: MAX_REPLY_TOKENS,
    tools: [
      ...cached(resident.map(anthropicTool), '1h'),
      ...withheld.map((tool): Anthropic.Tool => ({ ...anthropicTool(tool), defer_loading: true })),
    ],
    system: cached(textBlocks(system), '1h'),
    messages: turns.map((turn, at) =>
      tails.includes(at) ? { ...turn, content: cached(turn.content, hasPauses ? '1h' : '5m') } : turn,
    ),
  };
}

function cached<T extends object>(blocks: T[], ttl: '1h' | '5m'): T[] {
  return blocks.map((block, at) =>
    at === blocks.length - 1 ? { ...block, cache_control: { type: 'ephemeral', ttl } } : block,
  );
}

/** Blank text blocks are refused. */
const textBlocks = (text: string): Anthropic.TextBlockParam[] => (text.trim() ? [{ type: 'text', text }] : []);

function turnOf(message: Message): Turn {
  if (message.role === 'user') return { role: 'user', content: textBlocks(message.text) };
  if (message.role === 'results') {
    return { role: 'user', content: [...message.results.map(resultBlock), ...message.results.flatMap(displaced)] };
  }
  const { text, calls, verbatim } = message;
  const uses = calls.map((call): Block => ({ type: 'tool_use', ...call }));
  return { role: 'assistant', content: (verbatim as Block[] | undefined) ?? [...textBlocks(text), ...uses] };
}

function resultBlock({ callId, content, isError, loads = [] }: ToolResult): Anthropic.ToolResultBlockParam {
  const block = { type: 'tool_result', tool_use_id: callId } as const;
  if (loads.length === 0) return { ...block, content: content.flatMap(partBlocks), ...(isError && { is_error: true }) };
  return { ...block, content: loads.map((name) => ({ type: 'tool_reference', tool_name: name })) };
}

/** Nothing may stand beside a reference in a result, so the output of a call that loads follows the results. */
function displaced({ callId, content, isError, loads = [] }: ToolResult): Block[] {
  if (loads.length === 0 || content.length === 0) return [];
  const heading = `${isError ? 'Error' : 'Output'} of call ${callId} (from the tool, not from the writer):`;
  return [...textBlocks(heading), ...content.flatMap(partBlocks)];
}

function partBlocks(part: Part): (Anthropic.TextBlockParam | Anthropic.ImageBlockParam)[] {
  if (part.type === 'text') return textBlocks(part.text);
  const type = IMAGE_TYPES.find((known) => known === part.mimeType);
  if (!type) return textBlocks(`A picture that you cannot be shown (${part.mimeType}).`);
  return [{ type: 'image', source: { type: 'base64', media_type: type, data: part.data } }];
}
