import { spawn } from 'node:child_process';
import { DebugClient } from '@vscode/debugadapter-testsupport';
import { percentile, timed, type Figure, type Fixture, type Row } from '../benchmark.ts';
import { CLI, peakOf, runProcess } from '../measure-process.ts';

const STEPS = 200;
const THREAD = { threadId: 1 };

/** The stock client can only start a script that takes no arguments. */
class Client extends DebugClient {
  readonly adapter = spawn(process.execPath, [CLI, 'dap'], { stdio: ['pipe', 'pipe', 'inherit'] });

  constructor() {
    super('', '', 'greenroom');
    this.defaultTimeout = 60_000;
    this.connect(this.adapter.stdout, this.adapter.stdin);
  }

  async stopAfter(command: string): Promise<void> {
    await Promise.all([this.waitForEvent('stopped'), this.send(command, THREAD)]);
  }
}

/** A real DAP client of the built adapter over stdio. */
export async function debugging({ dir }: Fixture): Promise<Row[]> {
  const { stdout: _, ...checking } = runProcess([CLI, 'check', dir]);
  const client = new Client();
  const figure = (milliseconds: number): Figure => ({ milliseconds, megabytes: peakOf(client.adapter.pid) });
  async function median(request: () => Promise<unknown>): Promise<number> {
    const samples: number[] = [];
    for (let step = 0; step < STEPS; step++) samples.push(await timed(request));
    return percentile(samples, 0.5);
  }

  try {
    const starting = await timed(async () => {
      const launch = { project: dir, stopOnEntry: true, choices: Array<number>(STEPS).fill(1) };
      await client.initializeRequest({ adapterID: 'greenroom' });
      await Promise.all([client.waitForEvent('initialized'), client.send('launch', launch)]);
      await client.stopAfter('configurationDone');
    });
    const beside = { name: 'a request for its threads', milliseconds: await median(() => client.threadsRequest()) };
    return [
      { job: 'debugger start → first stop', ours: figure(starting), beside: { name: '`check`', ...checking } },
      { job: 'debugger step, p50', ours: figure(await median(() => client.stopAfter('stepIn'))), beside },
      { job: 'debugger step back, p50', ours: figure(await median(() => client.stopAfter('stepBack'))), beside },
    ];
  } finally {
    client.adapter.stdin.end();
  }
}
