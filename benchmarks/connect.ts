import { signIn } from '../e2e/testing/agent.ts';
import { Channels, type ChannelOptions } from '../electron/channel/channels.ts';
import { startServer } from '../electron/mcp/server.ts';
import { Project } from '../electron/project/project.ts';
import { openDatabase, type Database } from '../electron/storage/database.ts';
import { listTools } from '../electron/tools/catalogue.ts';
import { percentile, type Benchmark, type Figure, type Row } from './benchmark.ts';
import { startFloor, WARM_UP_CALLS, type Floor } from './floor.ts';
import { peakOf, runProcess, script } from './measure-process.ts';

export interface Connection extends AsyncDisposable {
  db: Database;
  project: Project;
  channels: Channels;
  agent: Awaited<ReturnType<typeof signIn>>;
  floor: Floor;
}

/** The app without its window, and a real client that has signed in over HTTP and joined. */
export async function connect(dir: string, options?: ChannelOptions): Promise<Connection> {
  const db = openDatabase(`${dir}-home`);
  const project = await Project.open(dir, db);
  const channels = new Channels(db, options);
  channels.setProject(project);
  const server = await startServer(db, { list: listTools, call: channels.call.bind(channels) }, 0);
  const agent = await signIn(server.address, () => server.signIns.decide(server.signIns.waiting()[0]!.id, true));
  await agent.join(channels.invite(server.address));
  const floor = await startFloor(`${dir}-floor`);
  await project.problems();
  // As many as the floor's server has had.
  for (let count = 0; count < WARM_UP_CALLS; count++) await agent.call('get_language_guide');
  const close = async (): Promise<void> => {
    await Promise.all([agent.close(), floor.close()]);
    channels.close();
    await Promise.all([server.close(), project.close()]);
    db.close();
  };
  return { db, project, channels, agent, floor, [Symbol.asyncDispose]: close };
}

/** The memory is the peak so far of the app, the client and the floor together. */
export function medianCall(samples: number[]): Figure {
  return { milliseconds: percentile(samples, 0.5), megabytes: peakOf() };
}

/** Runs the `measure` that a module exports, with no earlier case in its memory. */
export function inOwnProcess(module: string): Benchmark {
  return (fixture) => JSON.parse(runProcess([script('run-case.ts'), module, JSON.stringify(fixture)]).stdout) as Row[];
}
