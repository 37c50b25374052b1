import type { Command } from 'commander';

/** Of `greenroom agent`, and of the script that stands in for it in the desktop packages. */
export function withRunnerOptions(command: Command): Command {
  return command
    .requiredOption('--provider <name>', 'anthropic, or openai for any compatible endpoint')
    .requiredOption('--model <name>', "the provider's name for the model")
    .option('--base-url <url>', "the endpoint, such as http://127.0.0.1:11434/v1 (default: the maker's own)")
    .option('--mode <mode>', 'edit, or review to only read', 'edit')
    .option('--tool-deferral <on|off>', 'off makes every tool resident (default: GREENROOM_TOOL_DEFERRAL, or on)')
    .option('--max-turns <number>', 'requests to the model for each command', '200')
    .option('--max-tokens <number>', 'tokens for each command, cache reads aside', '1000000')
    .addHelpText(
      'after',
      '\nThe key comes from ANTHROPIC_API_KEY or OPENAI_API_KEY, and from GREENROOM_API_KEY for another endpoint.',
    );
}
