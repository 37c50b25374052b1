import { BrowserWindow, type Session, session } from 'electron';
import { assetUrl } from '../../shared/project/asset-url.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Inspection, Subject } from '../../shared/runtime/sight.ts';
import { turns } from '../../shared/turns.ts';
import type { Camera, Shot } from '../tools/tool.ts';
import type { Desk } from './desk.ts';
import { PLAYER_PAGE, serveProtocol } from './protocol.ts';
import { CONFINED } from './security.ts';

const IDLE_MS = 60_000;
/** From the request, so the wait for earlier pictures counts. */
const LIMIT_SECONDS = 20;
const JPEG_QUALITY = 80;

/** Takes pictures of the stage, one at a time, in an offscreen window that lasts only while it is in use. */
export class StageCamera {
  readonly #desk: Desk;
  #session: Session | undefined;
  #window: BrowserWindow | undefined;
  #idle: NodeJS.Timeout | undefined;
  readonly #inTurn = turns();
  #taken = 0;

  constructor(desk: Desk) {
    this.#desk = desk;
    // The app quits when its last window has closed.
    desk.window.once('closed', () => this.#close());
  }

  readonly take: Camera = (shot) => {
    const limit = AbortSignal.timeout(LIMIT_SECONDS * 1000);
    return this.#inTurn(() => this.#takeWithin(limit, shot));
  };

  async #takeWithin(limit: AbortSignal, shot: Shot): ReturnType<Camera> {
    if (this.#desk.window.isDestroyed()) throw new Refusal('Greenroom is closing.');
    const late = new Refusal(
      `The stage was not drawn within ${LIMIT_SECONDS} seconds. Try again, one picture at a time.`,
    );
    if (limit.aborted) throw late;
    clearTimeout(this.#idle);
    const overdue = new Promise<never>((_resolve, reject) => limit.addEventListener('abort', () => reject(late)));
    try {
      const picture = await Promise.race([this.#draw(shot), overdue]);
      this.#idle = setTimeout(() => this.#close(), IDLE_MS).unref();
      return picture;
    } catch (error) {
      this.#close();
      throw error;
    }
  }

  async #draw({ stage, beat, files, language, screen }: Shot): ReturnType<Camera> {
    const { webContents } = this.#window?.isDestroyed() === false ? this.#window : await this.#open();
    // A new address each time, or the player would keep a picture whose file has changed.
    const revision = ++this.#taken;
    const subject: Subject = {
      stage: { ...stage, sprites: [...stage.sprites] },
      beat,
      language,
      addresses: [...files].map(([key, file]) => [key, `${assetUrl(file)}?${revision}`]),
    };
    // Unlike resizing the window, this is done when it answers, and is the same on every display.
    await webContents.debugger.sendCommand('Emulation.setDeviceMetricsOverride', {
      width: screen.width,
      height: screen.height,
      deviceScaleFactor: screen.scale,
      mobile: false,
    });
    const inspection = (await webContents.executeJavaScript(`inspectStill(${JSON.stringify(subject)})`)) as Inspection;
    const { data } = (await webContents.debugger.sendCommand('Page.captureScreenshot', {
      format: 'jpeg',
      quality: JPEG_QUALITY,
    })) as { data: string };
    return { ...inspection, jpeg: data };
  }

  async #open(): Promise<BrowserWindow> {
    if (!this.#session) {
      // A session of its own shares neither a process nor a zoom level with the writer's window.
      this.#session = session.fromPartition('stage-picture');
      serveProtocol(this.#desk, this.#session);
    }
    const window = (this.#window = new BrowserWindow({
      show: false,
      frame: false,
      focusable: false,
      skipTaskbar: true,
      webPreferences: { ...CONFINED, session: this.#session, offscreen: true, backgroundThrottling: false },
    }));
    window.excludedFromShownWindowsMenu = true;
    window.webContents.setAudioMuted(true);
    window.webContents.once('render-process-gone', () => window.destroy());
    await window.loadURL(PLAYER_PAGE);
    window.webContents.debugger.attach();
    return window;
  }

  #close(): void {
    clearTimeout(this.#idle);
    if (this.#window?.isDestroyed() === false) this.#window.destroy();
    this.#window = undefined;
  }
}
