import { EventEmitter } from 'node:events';
import type { PublicSetting, PublicState } from '../../shared/contract/connections.ts';
import type { AgentServer } from '../mcp/server.ts';
import type { Database } from '../storage/database.ts';
import { explain } from './explain.ts';
import { startQuickTunnel } from './quick-tunnel.ts';
import { readSetting, saveSetting } from './settings.ts';

/** Keeps the server, and a quick tunnel, in step with the "Public address" setting. */
export class PublicAddress extends EventEmitter<{ change: [] }> {
  state: PublicState;
  readonly #db: Database;
  readonly #server: AgentServer;
  #stopTunnel?: () => void;
  #turn = Promise.resolve();

  constructor(db: Database, server: AgentServer) {
    super();
    this.#db = db;
    this.#server = server;
    this.state = { setting: readSetting(db, 'publicAddress') };
    void this.#inTurn(this.state.setting, () => this.#apply(this.state.setting));
  }

  /** What goes wrong shows in `state`, and leaves the app closed to the public. */
  set(setting: PublicSetting): Promise<void> {
    saveSetting(this.#db, 'publicAddress', setting);
    return this.#inTurn(setting, () => this.#apply(setting));
  }

  close(): void {
    this.#stopTunnel?.();
  }

  async #apply(setting: PublicSetting): Promise<void> {
    this.#stopTunnel?.();
    this.#show({ setting });
    if (setting.mode === 'own') return this.#serve(setting, setting.address);
    await this.#server.setPublicAddress(undefined);
    if (setting.mode === 'off') return;
    const unlessReplaced = (work: () => Promise<void>) =>
      void this.#inTurn(setting, async () => (this.state.setting === setting ? work() : undefined));
    this.#stopTunnel = startQuickTunnel(await this.#server.openTunnelPort(), {
      opened: (address) => unlessReplaced(() => this.#serve(setting, address)),
      failed: (trouble) => unlessReplaced(() => this.#fail(setting, trouble)),
    });
  }

  async #serve(setting: PublicSetting, given: string): Promise<void> {
    const address = await this.#server.setPublicAddress(given);
    this.#show({ setting, address, target: await this.#server.openTunnelPort() });
  }

  async #fail(setting: PublicSetting, trouble: string): Promise<void> {
    this.#stopTunnel?.();
    await this.#server.setPublicAddress(undefined);
    this.#show({ setting, trouble });
  }

  #inTurn(setting: PublicSetting, work: () => Promise<void>): Promise<void> {
    return (this.#turn = this.#turn.then(work).catch((error: unknown) => this.#fail(setting, explain(error))));
  }

  #show(state: PublicState): void {
    this.state = state;
    this.emit('change');
  }
}
