import type OpenAI from 'openai';
import type { Conversation, Message, ToolCall, ToolDefinition, ToolResult } from './conversation.ts';

type Turn = OpenAI.ChatCompletionMessageParam;

export const openaiTool = ({ name, description = '', inputSchema }: ToolDefinition): OpenAI.ChatCompletionTool => ({
  type: 'function',
  function: { name, description, parameters: inputSchema },
});

/** Chat completions cannot add a schema without changing the prompt's start, so every tool is always sent. */
export function openaiRequest(
  { system, resident, withheld, messages }: Conversation,
  model: string,
): OpenAI.ChatCompletionCreateParamsStreaming {
  return {
    model,
    stream: true,
    stream_options: { include_usage: true },
    parallel_tool_calls: true,
    tools: [...resident, ...withheld].map(openaiTool),
    messages: [{ role: 'system', content: system }, ...messages.flatMap(turnsOf)],
  };
}

function turnsOf(message: Message): Turn[] {
  if (message.role === 'user') return [{ role: 'user', content: message.text }];
  if (message.role === 'results') return [...message.results.map(resultTurn), ...message.results.flatMap(pictures)];
  const { text, calls } = message;
  return [{ role: 'assistant', content: text, ...(calls.length > 0 && { tool_calls: calls.map(callOf) }) }];
}

/** Local servers parse past arguments, and refuse the whole request if one is not an object. */
function callOf({ id, name, input }: ToolCall): OpenAI.ChatCompletionMessageToolCall {
  const isObject = input instanceof Object && !Array.isArray(input);
  return { id, type: 'function', function: { name, arguments: JSON.stringify(isObject ? input : {}) } };
}

function resultTurn({ callId, content, isError }: ToolResult): Turn {
  const text = content.map((part) => (part.type === 'text' ? part.text : 'A picture follows.')).join('\n');
  return { role: 'tool', tool_call_id: callId, content: isError ? `Error: ${text}` : text };
}

/** A tool's message holds only text. */
function pictures({ callId, content }: ToolResult): Turn[] {
  return content
    .filter((part) => part.type === 'image')
    .map(({ mimeType, data }) => ({
      role: 'user',
      content: [
        { type: 'text', text: `The picture from call ${callId}:` },
        { type: 'image_url', image_url: { url: `data:${mimeType};base64,${data}` } },
      ],
    }));
}
