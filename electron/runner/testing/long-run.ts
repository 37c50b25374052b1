import { afterPause, append, type Conversation, type ToolResult } from '../../../shared/runner/conversation.ts';
import { prune } from '../../../shared/runner/prune.ts';
import { tiersOf, type ListedTool } from '../../../shared/runner/tiers.ts';
import { arrangement, listTools } from '../../tools/catalogue.ts';
import { loopback } from './loopback.ts';
import type { Step } from './wire.ts';

export const TURNS = 36;
export const TURNS_A_COMMAND = 12;
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/**
 * Three commands on the real catalogue, with parallel calls, tools loaded by search and by name, a picture and a
 * change of permissions. `pageOf` gives the text of each read, and `pause` the minutes between commands.
 */
export async function longRun(
  kind: 'anthropic' | 'openai',
  deferral: boolean,
  pageOf: (read: number) => string,
  pause = 0,
) {
  const tiersWith = (deferral: boolean) =>
    tiersOf(listTools() as ListedTool[], arrangement, { mode: 'edit', deferral });
  const late = tiersWith(true).withheld.map(({ name }) => name);
  const tiers = tiersWith(deferral);

  const stepOf = (turn: number): Step => {
    if ((turn + 1) % TURNS_A_COMMAND === 0) return { text: 'Done.' };
    if (turn === 8 && deferral) return { calls: [{ name: 'search_tools', input: { query: late[0] } }] };
    if (turn === 9 || turn === 26) return { calls: [{ name: late[turn === 9 ? 0 : 3]!, input: {} }] };
    const calls = Array.from({ length: turn % 3 === 0 ? 3 : 1 }, (_, at) => ({
      name: 'read_script',
      input: { file: `chapters/${turn}-${at}.story` },
    }));
    return { thinking: 'More is needed.', text: 'Reading on.', calls };
  };
  await using model = await loopback(kind, (_, turn) => stepOf(turn));

  let conversation: Conversation = { ...tiers, messages: [] };
  let reads = 0;
  const prunes: number[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    if (turn % TURNS_A_COMMAND === 0) conversation = append(conversation, { role: 'user', text: 'Tighten this act.' });
    if (turn > 0 && turn % TURNS_A_COMMAND === 0) conversation = afterPause(conversation, pause);
    if (turn === 17) conversation = append(conversation, { role: 'user', text: 'The writer now allows edits.' });
    const pruned = prune(conversation);
    if (pruned !== conversation) prunes.push(turn);
    const { message } = await model.provider.stream(pruned);
    const results = message.calls.map(({ id, name }): ToolResult => {
      if (name === 'search_tools') return { callId: id, content: [], loads: late.slice(0, 3) };
      if (turn !== 26) return { callId: id, content: [{ type: 'text', text: pageOf(reads++) }] };
      return {
        callId: id,
        content: [{ type: 'image', mimeType: 'image/png', data: PIXEL }],
        loads: deferral ? [name] : [],
      };
    });
    conversation = append(pruned, message);
    if (results.length > 0) conversation = append(conversation, { role: 'results', results });
  }
  return { requests: model.requests, prunes };
}
