// The app's main process without its window, for a test to kill. The test plays the writer over IPC.
import { startServer } from '../../mcp/server.ts';
import { Project } from '../../project/project.ts';
import { openDatabase } from '../../storage/database.ts';
import { listTools } from '../../tools/catalogue.ts';
import { Channels } from '../channels.ts';

const [root, home, port] = process.argv.slice(2);
const db = openDatabase(home);
const channels = new Channels(db);
channels.setProject(await Project.open(root, db));
const server = await startServer(db, { list: listTools, call: channels.call.bind(channels) }, Number(port));

const writer = {
  connect: () => server.signIns.decide(server.signIns.waiting()[0].id, true),
  invite: () => channels.invite(server.address),
  send: (text: string) => channels.send(text, {}).id,
};
process.on('message', async ([action, text]) => process.send({ reply: await writer[action](text) }));
process.on('disconnect', () => process.exit());
process.send({ reply: server.address });
