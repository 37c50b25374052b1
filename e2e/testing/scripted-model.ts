import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/**
 * A stand-in for a model, speaking the Responses API on loopback. Each `[tool, arguments]` that `script` yields
 * becomes a call to Greenroom, whose result comes back from the yield.
 */
export async function scriptedModel(script: (prompt: string) => Generator) {
  let steps: Generator | undefined;
  const server = createServer(async (request, response) => {
    if (!request.url.endsWith('/responses')) return void response.writeHead(404).end();
    const { input } = await json(request);
    const last = input.at(-1);
    steps ??= script(JSON.stringify(last.content));
    const { value, done } = steps.next(last.output && resultIn(last.output));
    const item = done
      ? { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'The channel has ended.' }] }
      : {
          type: 'function_call',
          namespace: 'mcp__greenroom',
          name: value[0],
          arguments: JSON.stringify(value[1]),
          call_id: crypto.randomUUID(),
        };
    const id = crypto.randomUUID();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of [
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id } },
    ])
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}/v1`;
}

/** Codex puts a line or two of its own before a tool's JSON. */
function resultIn(output) {
  const text = typeof output === 'string' ? output : output.map((part) => part.text).join('');
  if (!text.includes('{')) throw new Error(`The tool gave no result: ${text}`);
  return JSON.parse(text.slice(text.indexOf('{')));
}
