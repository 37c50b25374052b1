import { Refusal } from '../../shared/refusal.ts';
import { MODES } from '../../shared/runner/tiers.ts';
import { chosenPort } from '../mcp/chosen-port.ts';
import { endpointFor } from '../runner/endpoint-for.ts';
import { run } from '../runner/runner.ts';
import { printable, type Outcome } from './outcome.ts';
import { wholeNumber } from './whole-number.ts';

interface Options {
  provider: string;
  model: string;
  baseUrl?: string;
  mode: string;
  toolDeferral?: string;
  maxTurns: string;
  maxTokens: string;
}

export async function agent(code: string, options: Options): Promise<Outcome> {
  const { model, baseUrl, toolDeferral } = options;
  const maker = oneOf('--provider', options.provider, ['anthropic', 'openai']);
  const mode = oneOf('--mode', options.mode, MODES);
  const deferral = oneOf(
    toolDeferral === undefined ? 'GREENROOM_TOOL_DEFERRAL' : '--tool-deferral',
    toolDeferral ?? (process.env.GREENROOM_TOOL_DEFERRAL || 'on'),
    ['on', 'off'],
  );
  const caps = {
    turns: wholeNumber('--max-turns', options.maxTurns, 1, 10_000),
    tokens: wholeNumber('--max-tokens', options.maxTokens, 1, 1_000_000_000),
  };
  const endpoint = endpointFor(maker, model, baseUrl, process.env);
  const provider =
    maker === 'anthropic'
      ? (await import('../runner/providers/anthropic.ts')).anthropicProvider(endpoint)
      : (await import('../runner/providers/openai.ts')).openaiProvider(endpoint);
  const commands = await run({
    address: `http://127.0.0.1:${chosenPort()}/mcp`,
    code,
    provider,
    model,
    mode,
    deferral: deferral === 'on',
    caps,
    say: (line) => console.error(printable(line)),
  });
  return { json: { commands }, text: 'The channel has ended.' };
}

function oneOf<const Choice extends string>(setting: string, typed: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((known) => known === typed.trim().toLowerCase());
  if (!choice) throw new Refusal(`${setting} takes ${choices.join(' or ')}, not "${typed}".`);
  return choice;
}
