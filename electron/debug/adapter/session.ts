import { setImmediate } from 'node:timers/promises';
import { counted } from '../../../shared/counted.ts';
import { Narrator, type Print } from '../../../shared/debug/narrator.ts';
import type { LaunchArguments, Moment } from '../../../shared/debug/protocol.ts';
import { Timeline, type Edit } from '../../../shared/debug/timeline.ts';
import type { Stop, Traps } from '../../../shared/debug/traps.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { parseChoices } from '../../../shared/runtime/choice-list.ts';
import { GOES_ROUND, MAX_SILENT_STEPS } from '../../../shared/runtime/limits.ts';
import type { Location } from '../../../shared/story/answers.ts';
import type { Script } from './script.ts';

const SLICE_MS = 4;
const MAX_STEPS_RETRACED = 1000;
const STEP: Stop = { reason: 'step' };
const PAUSE: Stop = { reason: 'pause' };

/** Where a move comes to rest. Undefined means that the story is over. */
export type Move = Promise<Stop | undefined>;

/** Moves play forwards and backwards, in slices short enough to leave the thread free. */
export class Session {
  readonly script: Script;
  readonly timeline: Timeline;
  /** Set it to stop the move that is under way. */
  interrupted = false;
  readonly #launch: LaunchArguments;
  readonly #traps: Traps;
  readonly #print: Print;
  readonly #narrator: Narrator;
  /** A step is over once the calls are nested no deeper than this. Undefined while play runs freely. */
  #goal: number | undefined = Infinity;
  /** The ticks at which the latest steps began, so that a step back undoes a step of any size. */
  #trail: number[] = [];

  constructor(script: Script, traps: Traps, launch: LaunchArguments, print: Print) {
    const { choices = [], answers = [], draws = [], seed = 0, persistent } = launch;
    const picks = typeof choices === 'string' ? parseChoices(choices, '"choices"') : choices;
    this.script = script;
    this.timeline = new Timeline(script.header, script.scenes, { choices: picks, answers, draws }, seed, persistent);
    this.#launch = launch;
    this.#traps = traps;
    this.#print = print;
    this.#narrator = new Narrator(print);
  }

  get depth(): number {
    return this.timeline.run.state.frames.length;
  }

  get moment(): Moment {
    const { stage, progress } = this.timeline.run;
    const view = { ...stage, sprites: [...stage.sprites] };
    const beat = progress.halt ?? progress.line;
    return structuredClone({ stage: view, beat, location: this.locate(0), route: progress.taken });
  }

  /** Of the frame that lies `depth` calls out from the innermost. */
  locate(depth: number): Location {
    const { run } = this.timeline;
    const { halt } = run.progress;
    if (depth === 0 && halt?.type === 'fault') return this.script.locate(halt.scene, halt.line);
    const frame = run.state.frames.at(-1 - depth)!;
    return this.script.locate(frame.scene, run.instructionOf(frame).line);
  }

  async begin(): Move {
    if (this.#launch.stopOnEntry && !this.#launch.noDebug) return { reason: 'entry' };
    return this.#traps.atLine(this.timeline.run) ?? this.forward(undefined);
  }

  async forward(goal: number | undefined): Move {
    const { timeline } = this;
    const { halt } = timeline.run.progress;
    if (halt?.type === 'end' || halt?.type === 'fault') return undefined;
    this.#goal = goal;
    if (goal === undefined) this.#trail = [];
    else if (timeline.canAdvance) this.#trail = [...this.#trail.slice(-MAX_STEPS_RETRACED), timeline.tick];
    const stop = await this.#play(goal);
    this.#narrator.rest();
    return stop.reason === 'end' && !this.#launch.stopAtEnd ? undefined : stop;
  }

  /** Throws at once if play does not wait for this, and otherwise returns the move that follows. */
  answer(answer: number | string): () => Move {
    const { halt } = this.timeline.run.progress;
    if (typeof answer === 'string') {
      if (halt?.type !== 'ask') throw new Refusal('The story is not asking anything here.');
    } else if (halt?.type !== 'choice') {
      throw new Refusal('The story is not waiting at a choice.');
    } else if (!halt.options[answer - 1]) {
      throw new Refusal(`There is no option ${answer}. Pick one from 1 to ${halt.options.length}.`);
    }
    this.timeline.plan(answer);
    return () => this.forward(this.#goal);
  }

  edit(edit: Edit): void {
    this.timeline.edit(edit);
    const { halt } = this.timeline.run.progress;
    if (halt?.type === 'choice') this.#narrator.tell(halt);
  }

  async stepBack(): Move {
    const { timeline } = this;
    this.#trail = this.#trail.filter((tick) => tick < timeline.tick);
    return this.#backTo(this.#trail.pop() ?? timeline.tick - 1, STEP);
  }

  /** Replays one stretch of the past after another, the latest first, and rests at the last trap that sprang. */
  async reverse(): Move {
    const { timeline } = this;
    this.#trail = [];
    let last = timeline.tick - 1;
    while (last > timeline.earliest) {
      timeline.rewind(last - 1);
      const from = timeline.tick;
      let found: [number, Stop] | undefined;
      while (timeline.tick < last) {
        const sprung = this.#traps.arm(timeline.run);
        timeline.advance();
        const stop = sprung();
        if (stop) found = [timeline.tick, stop];
      }
      if (found) return this.#backTo(...found);
      await setImmediate();
      if (this.interrupted) return this.#backTo(from, PAUSE);
      last = from;
    }
    const start = this.#backTo(-1, STEP);
    return this.#traps.atLine(timeline.run) ?? start;
  }

  #backTo(tick: number, stop: Stop): Stop {
    const { timeline } = this;
    this.#goal = Infinity;
    timeline.seek(Math.max(tick, timeline.earliest));
    if (tick >= timeline.earliest) return stop === STEP ? (this.#halted() ?? stop) : stop;
    return timeline.tick === 0 ? { reason: 'entry' } : { ...STEP, text: 'The debugger remembers no further back.' };
  }

  async #play(goal: number | undefined): Promise<Stop> {
    const { timeline, script } = this;
    const { run } = timeline;
    let sliceEnd = performance.now() + SLICE_MS;
    let silence = 0;
    while (timeline.canAdvance) {
      const next = run.instructionOf();
      if ('place' in next && script.scenes(next.place.scene) === undefined) await script.load(next.place.scene);
      if (run.progress.halt) this.#print('stdout', `> ${timeline.plannedAnswer}`);
      const sprung = this.#traps.arm(run);
      for (const beat of timeline.advance()) {
        if (beat.type === 'line') silence = 0;
        this.#narrator.tell(beat);
      }
      if (++silence === MAX_SILENT_STEPS) this.#print('console', `${GOES_ROUND} Pause to see where it is.`);
      const stop = sprung();
      if (stop) return stop;
      if (goal !== undefined && this.depth <= goal) return this.#halted() ?? STEP;
      if (performance.now() < sliceEnd) continue;
      await setImmediate();
      if (this.interrupted) return this.#halted() ?? PAUSE;
      sliceEnd = performance.now() + SLICE_MS;
    }
    return this.#halted()!;
  }

  #halted(): Stop | undefined {
    const { canAdvance, plannedAnswer, run } = this.timeline;
    const { halt } = run.progress;
    if (halt?.type === 'fault') return { reason: 'exception', text: halt.message };
    if (halt?.type !== 'choice' || canAdvance || plannedAnswer === undefined) return halt && { reason: halt.type };
    const offer = counted(halt.options.length, 'option');
    return { reason: 'choice', text: `The route picks ${plannedAnswer} here, but the story offers ${offer}.` };
  }
}
