import { app } from 'electron';
import { Channels } from '../channel/channels.ts';
import { type AgentServer, startServer } from '../mcp/server.ts';
import { listTools } from '../tools/catalogue.ts';
import type { Desk } from './desk.ts';
import { explain } from './explain.ts';
import { PublicAddress } from './public-address.ts';
import { StageCamera } from './stage-picture.ts';

/** Without a server the editor works as ever, and `trouble` says why agents cannot connect. */
export type Agents = { channels: Channels } & (
  { server: AgentServer; publicAddress: PublicAddress; trouble?: undefined } | { server?: undefined; trouble: string }
);

export async function startAgents(desk: Desk): Promise<Agents> {
  const channels = new Channels(desk.db, { camera: new StageCamera(desk).take });
  channels.setProject(desk.current);
  desk.prependListener('project', (project) => channels.setProject(project));
  try {
    const server = await startServer(desk.db, { list: listTools, call: channels.call.bind(channels) });
    const publicAddress = new PublicAddress(desk.db, server);
    app.once('will-quit', () => publicAddress.close());
    return { channels, server, publicAddress };
  } catch (error) {
    const trouble = explain(error);
    desk.notify(trouble);
    return { channels, trouble };
  }
}
