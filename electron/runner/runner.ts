import type { Provider } from '../../shared/runner/provider.ts';
import { tiersOf, WAIT, type Mode } from '../../shared/runner/tiers.ts';
import { AppLink } from '../mcp/bridge/app-link.ts';
import { arrangement } from '../tools/catalogue.ts';
import { Commands, type Command } from './commands.ts';
import { Job, type Caps } from './job.ts';
import { accepted, Seat, type Say } from './seat.ts';

export interface RunOptions {
  address: string;
  code: string;
  provider: Provider;
  model: string;
  mode: Mode;
  deferral: boolean;
  caps: Caps;
  say: Say;
}

type Mail = { cursor: number } & (
  | { status: 'command'; command: Command & { id: string }; changes?: object[] }
  | { status: 'answer'; commandId: string; answer: string }
  | { status: 'cancelled'; commandId: string }
  | { status: 'approval' | 'idle' | 'ended' }
);

/** Serves a channel until it ends, and returns how many commands it took. It polls while it works, to hear a cancel. */
export async function run({ address, code, provider, model, mode, deferral, caps, say }: RunOptions): Promise<number> {
  const ended = new AbortController();
  const seat = await Seat.join(new AppLink(address, `Greenroom runner (${model})`), code, say, ended.signal);
  const tiers = tiersOf(seat.tools, arrangement, { mode, deferral: deferral && provider.defers });
  const commands = new Commands({ provider, seat, tiers });
  say('Joined. Waiting for commands.');

  let job: Job | undefined;
  let work = Promise.resolve();
  let taken = 0;
  try {
    for (let cursor = 0; ;) {
      const mail = accepted(await seat.call(WAIT, { cursor }, ended.signal)) as Mail;
      cursor = mail.cursor;
      if (mail.status === 'ended') return taken;
      if (mail.status === 'answer' && mail.commandId === job?.id) job.answer(mail.answer);
      if (mail.status === 'cancelled' && mail.commandId === job?.id) job.cancel();
      if (mail.status === 'command') {
        const next = (job = new Job(mail.command.id, seat, model, caps, ended.signal));
        const number = ++taken;
        const command = { ...mail.command, changes: mail.changes };
        work = work.then(async () => say(`Command ${number}: ${await commands.run(command, next)}`));
      }
    }
  } finally {
    ended.abort();
    await work;
  }
}
