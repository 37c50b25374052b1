import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { RunnerTools } from '../../shared/contract/runner.ts';
import { anthropicTool } from '../../shared/runner/anthropic-request.ts';
import type { ToolDefinition } from '../../shared/runner/conversation.ts';
import { openaiTool } from '../../shared/runner/openai-request.ts';
import { type Mode, MODES, tiersOf } from '../../shared/runner/tiers.ts';

const PROVIDERS = [
  { provider: 'anthropic', deferral: true, asSent: anthropicTool },
  { provider: 'openai', deferral: false, asSent: openaiTool },
] as const;

/** A part of a request, as it is sent. */
export interface Cost {
  name: string;
  text: string;
  tokens: number;
}

export interface ContextCosts {
  mode: Mode;
  provider: (typeof PROVIDERS)[number]['provider'];
  resident: Cost[];
  withheld: Cost[];
  system: Cost;
  /** A part of `system`. */
  index: Cost | undefined;
}

const costOf = (name: string, text: string): Cost => ({ name, text, tokens: countTokens(text) });

/** The start of a run's requests, for every mode and provider. */
export function costsOf({ tools, ...arrangement }: RunnerTools): ContextCosts[] {
  return MODES.flatMap((mode) =>
    PROVIDERS.map(({ provider, deferral, asSent }) => {
      const tiers = tiersOf(tools, arrangement, { mode, deferral });
      const costOfTool = (tool: ToolDefinition) => costOf(tool.name, JSON.stringify(asSent(tool)));
      return {
        mode,
        provider,
        resident: tiers.resident.map(costOfTool),
        withheld: tiers.withheld.map(costOfTool),
        system: costOf('Instructions', tiers.system),
        index: tiers.index ? costOf('Index', tiers.index) : undefined,
      };
    }),
  );
}
