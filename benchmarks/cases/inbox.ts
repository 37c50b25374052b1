import { setTimeout as pause } from 'node:timers/promises';
import { timed, type Fixture, type Row } from '../benchmark.ts';
import { connect, inOwnProcess, medianCall, type Connection } from '../connect.ts';

const SAMPLES = 200;
const PAST_EVENTS = 100_000;
const ONE_PAGE = 200;
/** The one that keeps the command. */
const FSYNCS = 1;

async function medianOf(work: () => unknown): Promise<Row['ours']> {
  const samples: number[] = [];
  while (samples.length < SAMPLES) samples.push(await timed(work));
  return medianCall(samples);
}

export const inbox = inOwnProcess(import.meta.url);

export async function measure({ dir }: Fixture): Promise<Row[]> {
  await using connection = await connect(dir);
  const { project, channels } = connection;
  const mentions = {
    job: 'list mentions, first after a change',
    ours: medianCall([await timed(() => channels.mentions('a'))]),
    beside: { name: 'outline from the worker', milliseconds: await timed(() => project.story.outline()) },
  };
  return [await delivery(connection), await opening(connection), mentions];
}

async function delivery({ channels, agent, floor }: Connection): Promise<Row> {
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
  return {
    job: 'command → waiting agent, p50',
    ours: medianCall(samples),
    beside: floor.beside(FSYNCS),
    target: { ratio: 3 },
  };
}

/** An empty conversation has no page to read, so a full page with nothing before it shows what the past itself costs. */
async function opening({ db, channels, project }: Connection): Promise<Row> {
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
        if (count % 10 === 0) addCommand.run(commandId, project.id);
        addEvent.run(project.id, commandId, body);
      }
    })();
    return medianOf(() => [channels.state(), channels.conversation()]);
  };
  const beside = { name: 'one page of events', ...(await openWith(ONE_PAGE)) };
  return { job: 'open a conversation of 100,000 events', ours: await openWith(PAST_EVENTS), beside };
}
