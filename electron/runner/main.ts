// The runner as one script, since the desktop packages put no `greenroom` command on the PATH.
import { Command } from 'commander';
import { agent } from '../cli/agent.ts';
import { fail, print } from '../cli/print.ts';
import { withRunnerOptions } from './options.ts';

await withRunnerOptions(new Command().argument('<code>'))
  .action(async (code, options) => print(await agent(code, options)))
  .parseAsync()
  .catch(({ message }: Error) => fail(message));
