import { z } from 'zod';
import { request } from './request.ts';
import type { SignedInClient } from './sign-in.ts';

const publicSettingSchema = z.discriminatedUnion('mode', [
  z.object({ mode: z.literal('off') }),
  z.object({ mode: z.literal('tunnel') }),
  z.object({ mode: z.literal('own'), address: z.string().max(2000) }),
]);
export type PublicSetting = z.infer<typeof publicSettingSchema>;

/** A setting that is on, with neither an address nor trouble, is still starting. */
export interface PublicState {
  setting: PublicSetting;
  /** What a web client is given. */
  address?: string;
  /** Where on this computer the tunnel must lead. */
  target?: string;
  trouble?: string;
}

/** The ways by which agents reach the app, and those who have come in. */
export interface Connections {
  address: string;
  /** How a client starts the stdio bridge. */
  bridge: { command: string; args: string[]; env?: { GREENROOM_PORT: string } };
  /** How a terminal starts the runner. */
  runner: string;
  public: PublicState;
  clients: SignedInClient[];
}

export const connectionsRequests = {
  /** Answered by a `connections` event. */
  watchConnections: request()(z.void()),
  /** Opens the channel if need be. */
  startPrompt: request<string>()(z.object({ isPublic: z.boolean() })),
  saveBundle: request()(z.void()),
  revokeClient: request()(z.object({ id: z.string().max(2000) })),
  setPublicAddress: request()(publicSettingSchema),
};

export interface ConnectionsEvents {
  connections: Connections;
}
