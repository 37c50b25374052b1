import { setTimeout as pause } from 'node:timers/promises';
import { Channels } from '../../electron/channel/channels.ts';
import { Project } from '../../electron/project/project.ts';
import { openDatabase, type Database } from '../../electron/storage/database.ts';
import { percentile, timed, type Fixture, type Row } from '../benchmark.ts';
import { connect } from '../connect.ts';
import { startFloor } from '../floor.ts';

const SAMPLES = 200;
const PAST_EVENTS = 100_000;
const ONE_PAGE = 200;
/** The one that keeps the command. */
const FSYNCS = 1;

const median = (samples: number[]) => ({ milliseconds: percentile(samples, 0.5) });

async function medianOf(work: () => unknown): Promise<Row['ours']> {
  const samples: number[] = [];
  while (samples.length < SAMPLES) samples.push(await timed(work));
  return median(samples);
}

/** The real inbox, SQLite and HTTP server with a signed-in SDK client, without the window. */
export async function inbox({ dir }: Fixture): Promise<Row[]> {
  const db = openDatabase(`${dir}-inbox-home`);
  const project = await Project.open(dir, db);
  const channels = new Channels(db);
  channels.setProject(project);
  try {
    await project.story.diagnostics();
    const mentions = {
      job: 'list mentions, first after a change',
      ours: { milliseconds: await timed(() => channels.mentions('a')) },
      beside: { name: 'outline from the worker', milliseconds: await timed(() => project.story.outline()) },
    };
    const delivered = await delivery(db, channels, dir);
    return [delivered, ...(await opening(db, channels, project.id)), mentions];
  } finally {
    channels.close();
    await project.close();
    db.close();
  }
}

async function delivery(db: Database, channels: Channels, dir: string): Promise<Row> {
  const { server, agent } = await connect(db, channels);
  const floor = await startFloor(`${dir}-inbox-floor`);
  const samples: number[] = [];
  while (samples.length < SAMPLES) {
    const waiting = agent.wait();
    while (channels.state().seats[0]!.presence !== 'listening') await pause(1);
    const started = performance.now();
    channels.send('Tidy up', {});
    await waiting;
    samples.push(performance.now() - started);
    const { status } = await agent.report('result', 'Done.', { status: 'done', outcome: 'Done.' });
    if (status !== 'recorded') throw new Error('The agent did not get its command.');
    await floor.sample();
  }
  await Promise.all([agent.close(), floor.close(), server.close()]);
  return { job: 'command → waiting agent, p50', ours: median(samples), beside: floor.beside(FSYNCS) };
}

/** An empty conversation has no page to read, so a full page with nothing before it shows what the past itself costs. */
async function opening(db: Database, channels: Channels, projectId: number): Promise<Row[]> {
  const addCommand = db.prepare(
    "INSERT INTO commands (id, project_id, text, context, state, own, place) VALUES (?, ?, 'Tidy up', '{}', 'done', 0, 0)",
  );
  const addEvent = db.prepare('INSERT INTO events (project_id, command_id, at, body) VALUES (?, ?, 0, ?)');
  const body = JSON.stringify({ type: 'tool', tool: 'get_outline', label: 'Read the outline', status: 'done' });
  const openWith = (events: number): Promise<Row['ours']> => {
    db.transaction(() => {
      db.exec('DELETE FROM events; DELETE FROM commands');
      for (let count = 0; count < events; count++) {
        const commandId = `past-${Math.floor(count / 10)}`;
        if (count % 10 === 0) addCommand.run(commandId, projectId);
        addEvent.run(projectId, commandId, body);
      }
    })();
    return medianOf(() => [channels.state(), channels.conversation()]);
  };
  const [none, page, ours] = [await openWith(0), await openWith(ONE_PAGE), await openWith(PAST_EVENTS)];
  const job = 'open a conversation of 100,000 events';
  return [
    { job, ours, beside: { name: 'no events', ...none } },
    { job, ours, beside: { name: 'one page of events', ...page } },
  ];
}
