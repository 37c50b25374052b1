import { createStore } from 'zustand';
import { playerReport } from '../../shared/contract/stage.ts';
import type { Place } from '../../shared/contract/window.ts';
import { stageOf } from '../../shared/debug/protocol.ts';
import { kindOf } from '../../shared/project/paths.ts';
import type { Line } from '../../shared/runtime/playthrough.ts';
import type { Value } from '../../shared/runtime/program.ts';
import type { Mark } from '../../shared/story/compiler/places.ts';
import { ask, assetUrl, on } from '../bridge.ts';
import { answer, useDebugger } from '../debug/debugger.ts';
import { caretPlace } from '../notes/chapter-place.ts';
import { notify, report } from '../notices.ts';
import type { Direction, Opening, Report } from '../player/messages.ts';
import { reveal, useWorkspace } from '../store.ts';
import { onLanguage, storyLocale } from '../story-language.ts';
import { replays } from './replay.ts';

const NO_ROUTE =
  'No reader’s route to this line was found in time. Play ignores the conditions on the way, so variables may differ.';

/** Stands in where the caret's line has no words, so that a theme can be judged. */
const SPECIMEN: Line = {
  type: 'line',
  id: '',
  form: 'line',
  speaker: { name: 'Speaker' },
  spans: [{ text: 'This is how a line of your story looks.' }],
};

const isTheme = (file = '') => kindOf(file) === 'theme';

export interface StageStatus {
  playing: boolean;
  muted: boolean;
  enlarged: boolean;
  /** At the caret, or in play. */
  variables?: ReadonlyMap<string, Value>;
  /** The values that the writer has chosen for the caret's line to begin with. */
  chosen: Map<string, Value>;
  music?: string;
  fault?: { scene: string; line: number };
}

/** Keeps the player in its frame in step with the caret, the debugger and the project. */
export class Director {
  readonly status = createStore<StageStatus>(() => ({
    playing: false,
    muted: false,
    enlarged: false,
    chosen: new Map(),
  }));
  #frame: HTMLIFrameElement | undefined;
  /** What the frame has yet to be told. Many changes in a row cost one more question, not one each. */
  #stale = { assets: false, story: false };
  #busy = false;
  #starting: { from?: Place } | undefined;
  #mark: Mark | undefined;
  /** How play came to its opening: as a reader can, with conditions ignored, or by a route that an edit would spoil. */
  #arrival: 'routed' | 'forced' | 'replayed' = 'forced';
  /** The version at which an asset last changed. It goes into the address, or the old picture would stay. */
  readonly #revisions = new Map<string, number>();

  /** Returns the way to let go, as a ref would. */
  readonly attach = (frame: HTMLIFrameElement): (() => void) => {
    this.#frame = frame;
    const hear = ({ source, data }: MessageEvent) => {
      const message = source === frame.contentWindow ? playerReport.safeParse(data).data : undefined;
      if (message) this.#hear(message).catch(this.#fail);
    };
    addEventListener('message', hear);
    const stops = [
      () => removeEventListener('message', hear),
      onLanguage(() => this.#tellLanguage()),
      on('commit', ({ version, files }) => {
        const assets = files.filter(({ file }) => /^assets\//i.test(file));
        for (const { file } of assets) this.#revisions.set(file, version);
        if (assets.length > 0) this.#refresh(true);
        if (assets.length > 0 || files.some(({ file }) => isTheme(file))) this.#tell({ type: 'theme' });
      }),
      replays.subscribe(({ opening }) => opening && this.#replay(opening)),
      useDebugger.subscribe(({ run }, before) => {
        if (run && !before.run) this.stop();
        else if (run !== before.run && !this.status.getState().playing) this.#refresh();
      }),
      useWorkspace.subscribe((now, before) => {
        if (now.version !== before.version && isTheme(now.file)) this.#tell({ type: 'theme' });
        const moved = now.file !== before.file || now.caret.line !== before.caret.line;
        if (now.version !== before.version && this.#arrival === 'replayed') this.stop();
        else if (now.version !== before.version || (moved && !this.status.getState().playing)) this.#refresh();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      this.#frame = undefined;
    };
  };

  play(from: 'here' | 'start'): void {
    this.#starting = { from: from === 'here' ? caretPlace() : undefined };
    this.#arrival = 'forced';
    this.status.setState({ playing: true });
    this.#refresh();
  }

  stop(): void {
    this.#starting = undefined;
    this.status.setState({ playing: false });
    this.#refresh();
  }

  /** In play it takes effect at once. Otherwise it is what "Play from here" begins with. */
  setVariable(name: string, value: Value): void {
    const { playing, chosen } = this.status.getState();
    if (playing) this.#tell({ type: 'set', name, value });
    else this.choose(new Map(chosen).set(name, value));
  }

  choose(chosen: Map<string, Value>): void {
    this.status.setState({ chosen });
    this.#refresh();
  }

  mute(muted: boolean): void {
    this.status.setState({ muted });
    this.#tell({ type: 'mute', muted });
  }

  enlarge(enlarged: boolean): void {
    this.status.setState({ enlarged });
    if (enlarged) this.#frame?.focus();
  }

  async revealFault(): Promise<void> {
    const { fault } = this.status.getState();
    const location = fault && (await ask('compiledScene', fault.scene)).location;
    this.enlarge(false);
    if (location) reveal(location.file, location.line + fault.line);
  }

  #replay(opening: Opening): void {
    [this.#starting, this.#mark, this.#arrival] = [undefined, undefined, 'replayed'];
    this.status.setState({ playing: true });
    // A still makes the player forget the persistent variables of what it played before.
    this.#tell({ type: 'still', stage: opening.snapshot.stage });
    this.#frame?.focus();
    this.#tellOpening('play', opening);
  }

  async #hear(message: Report): Promise<void> {
    if (message.type === 'status') this.status.setState({ music: message.music, fault: message.fault });
    else if (message.type === 'variables') this.status.setState({ variables: message.variables });
    else if (message.type === 'answer') this.#answerDebugger(message.answer);
    else if (message.type === 'scene')
      this.#tell({ ...message, scene: (await ask('compiledScene', message.name)).scene });
    else if (message.type === 'ready') {
      this.#tellLanguage();
      this.#tell({ type: 'theme' });
      this.mute(this.status.getState().muted);
      this.#refresh(true);
    } else if (this.status.getState().enlarged) this.enlarge(false);
    else this.stop();
  }

  #answerDebugger(given: number | string): void {
    // The debugger's keys do not reach the window from inside the frame.
    this.#frame?.blur();
    answer(typeof given === 'number' ? given + 1 : given);
  }

  #tell(direction: Direction): void {
    // A sandboxed frame has no origin to name.
    this.#frame?.contentWindow?.postMessage(direction, '*');
  }

  #tellLanguage(): void {
    this.#tell({ type: 'language', language: storyLocale().language });
  }

  #tellOpening(type: 'play' | 'revise', opening: Opening): void {
    const chosen = this.#mark ? this.status.getState().chosen : [];
    for (const [name, value] of chosen) opening.snapshot.state.variables.set(name, value);
    this.#tell({ type, opening });
  }

  #refresh(assets = false): void {
    this.#stale = { assets: assets || this.#stale.assets, story: true };
    if (!this.#busy) void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    this.#busy = true;
    while (this.#stale.story && this.#frame) {
      const { assets } = this.#stale;
      this.#stale = { assets: false, story: false };
      if (assets) await this.#tellAssets().catch(this.#fail);
      await this.#tellStory().catch(this.#fail);
    }
    this.#busy = false;
  }

  async #tellAssets(): Promise<void> {
    const { files } = await ask('stageAssets');
    const address = (file: string) =>
      assetUrl(file) + (this.#revisions.has(file) ? `?${this.#revisions.get(file)}` : '');
    this.#tell({ type: 'assets', addresses: new Map([...files].map(([key, file]) => [key, address(file)])) });
  }

  async #tellStory(): Promise<void> {
    const starting = this.#starting;
    const { run } = useDebugger.getState();
    this.#starting = undefined;
    if (starting) {
      const routed = starting.from && (await ask('readersOpening', starting.from));
      if (!this.status.getState().playing || this.#arrival === 'replayed') return;
      if (starting.from && !routed) notify({ tone: 'info', text: NO_ROUTE });
      const opening = routed ?? (await ask('opening', starting.from));
      this.#arrival = routed ? 'routed' : 'forced';
      this.#mark = opening.mark;
      this.#frame?.focus();
      this.#tellOpening('play', opening);
    } else if (this.status.getState().playing) {
      if (this.#arrival === 'replayed') return;
      const routed = this.#arrival === 'routed' && this.#mark ? await ask('readersOpening', this.#mark) : undefined;
      this.#tellOpening('revise', routed ?? (await ask('opening', this.#mark)));
    } else if (run && !run.outdated) {
      const moment = run.pause?.moment;
      if (moment) this.#tell({ type: 'paused', stage: stageOf(moment), beat: moment.beat });
    } else {
      const place = caretPlace();
      if (!place) return;
      const { variables, ...still } = await ask('stageAt', { ...place, chosen: this.status.getState().chosen });
      if (this.#arrival === 'replayed' && this.status.getState().playing) return;
      this.status.setState({ variables });
      if (isTheme(useWorkspace.getState().file)) still.beat ??= SPECIMEN;
      this.#tell({ type: 'still', ...still });
    }
  }

  /** A question that was under way when its project closed is nobody's concern. */
  readonly #fail = (error: unknown): void => {
    if (this.#frame && !useWorkspace.getState().busy) report(error);
  };
}
