import { EventEmitter } from 'node:events';
import { relative, resolve } from 'node:path';
import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import type { DebugRun, Move, Pause, Route, Stops, Variables } from '../../shared/contract/debug.ts';
import { type Stopped, THREAD } from '../../shared/debug/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Commit } from '../project/project.ts';
import type { ProjectView } from '../tools/tool.ts';
import { Client } from './client.ts';

const RECENT_LINES = 8;
const MAX_FRAMES = 50;
const NO_VARIABLES: Variables = { locals: [], globals: [], stage: [] };
const REQUESTS = { continue: 'continue', over: 'next', in: 'stepIn', out: 'stepOut', back: 'stepBack' };
const OUTDATED = 'The story was edited after this run began, so it cannot go on. Start it again to play the new text.';

interface VariableSet extends Dap.Response {
  body: Pick<Stopped, 'moment'>;
}

/** One run of a story under the debugger, for the window or for an agent. Frames count from 0, the innermost. */
export class Session extends EventEmitter<{ change: [] }> {
  /** Undefined once the session has ended. */
  run: DebugRun | undefined = { outdated: false, warnings: [] };
  readonly #project: ProjectView;
  readonly #client: Client;
  readonly #ready = Promise.withResolvers<void>();
  #stopped: Stopped | undefined;
  #lines: string[] = [];
  #filesWithBreakpoints = new Set<string>();

  constructor(project: ProjectView) {
    super();
    this.#project = project;
    this.#client = new Client({ dir: project.root, story: project.story }, (event) => this.#hear(event));
    project.on('commit', this.#noteEdit);
  }

  async launch(route: Route, stops: Stops, stopOnEntry: boolean): Promise<void> {
    try {
      await this.#client.ask('initialize', { adapterID: 'greenroom', linesStartAt1: true, columnsStartAt1: true });
      await this.#client.ask('launch', { ...route, stopOnEntry, stopAtEnd: true });
      await this.#ready.promise;
      await this.setStops(stops);
      await this.#client.ask('configurationDone');
    } catch (error) {
      this.end();
      throw error;
    }
  }

  async setStops({ breakpoints, watched }: Stops): Promise<void> {
    const byFile = Map.groupBy(breakpoints, ({ file }) => file);
    const files = new Set([...this.#filesWithBreakpoints, ...byFile.keys()]);
    this.#filesWithBreakpoints = new Set(byFile.keys());
    const place = async (command: string, args: object, names: string[]): Promise<string[]> => {
      const placed = await this.#client.ask<Dap.SetBreakpointsResponse>(command, args);
      return placed.breakpoints.flatMap(({ verified, message }, at) => (verified ? [] : `${names[at]}: ${message}`));
    };
    const warnings = await Promise.all([
      ...[...files].map((path) => {
        const here = byFile.get(path) ?? [];
        const names = here.map(({ line }) => `${path}, line ${line}`);
        return place('setBreakpoints', { source: { path }, breakpoints: here }, names);
      }),
      place('setDataBreakpoints', { breakpoints: watched.map((dataId) => ({ dataId })) }, watched),
    ]);
    this.#update({ warnings: warnings.flat() });
  }

  async move(how: Move): Promise<void> {
    if (how !== 'pause') await this.#resume(REQUESTS[how], { threadId: THREAD });
    else if (!this.#stopped) await this.#client.ask('pause', { threadId: THREAD });
  }

  /** Picks an option, from 1, or replies to a question. */
  answer(given: number | string): Promise<void> {
    return typeof given === 'number' ? this.#resume('pick', { option: given }) : this.#resume('reply', { text: given });
  }

  async evaluate(expression: string, frame: number): Promise<string> {
    return (await this.#client.ask<Dap.EvaluateResponse>('evaluate', { expression, frameId: frame + 1 })).result;
  }

  /** `value` is an expression. A local hides a global of the same name, as it does in the story. */
  async set(name: string, value: string, frame: number): Promise<void> {
    const scope = (await this.variables(frame)).locals.some((local) => local.name === name) ? 'Locals' : 'Globals';
    const variablesReference = (await this.#scopes(frame)).get(scope);
    // The options on offer may hang on the variable.
    const args = { variablesReference, name, value };
    const { moment } = await this.#client.ask<VariableSet>('setVariable', args);
    if (this.#stopped) await this.#describe((this.#stopped = { ...this.#stopped, moment }));
  }

  async variables(frame: number): Promise<Variables> {
    const scopes = await this.#scopes(frame);
    const read = async (scope: string) => {
      const args = { variablesReference: scopes.get(scope) };
      const { variables } = await this.#client.ask<Dap.VariablesResponse>('variables', args);
      return variables.map(({ name, value }) => ({ name, value }));
    };
    return { locals: await read('Locals'), globals: await read('Globals'), stage: await read('Stage') };
  }

  end(): void {
    if (!this.run) return;
    this.run = this.#stopped = undefined;
    this.#project.off('commit', this.#noteEdit);
    this.#client.close();
    this.#ready.resolve();
    this.emit('change');
  }

  async #scopes(frame: number): Promise<Map<string, number>> {
    const { scopes } = await this.#client.ask<Dap.ScopesResponse>('scopes', { frameId: frame + 1 });
    return new Map(scopes.map(({ name, variablesReference }) => [name, variablesReference]));
  }

  async #resume(command: string, args: object): Promise<void> {
    const [stopped, lines, pause] = [this.#stopped, this.#lines, this.run?.pause];
    if (this.run?.outdated) throw new Refusal(OUTDATED);
    if (!stopped) throw new Refusal('The story is not paused. Pause it first.');
    [this.#stopped, this.#lines] = [undefined, []];
    this.#update({ pause: undefined });
    try {
      await this.#client.ask(command, args);
    } catch (error) {
      [this.#stopped, this.#lines] = [stopped, lines];
      this.#update({ pause });
      throw error;
    }
  }

  #hear({ event, body }: Dap.Event): void {
    if (event === 'initialized') this.#ready.resolve();
    else if (event === 'terminated') this.end();
    else if (event === 'stopped') void this.#describe((this.#stopped = body as Stopped));
    else if (event === 'output') {
      const { category, output } = body as Dap.OutputEvent['body'];
      if (category === 'stdout') this.#lines = [...this.#lines, output.trimEnd()].slice(-RECENT_LINES);
    }
  }

  async #describe(stopped: Stopped): Promise<void> {
    const { reason, text, moment } = stopped;
    const pause: Pause = { reason, text, moment, lines: this.#lines, frames: [], variables: NO_VARIABLES };
    try {
      const args = { threadId: THREAD, levels: MAX_FRAMES };
      const { stackFrames } = await this.#client.ask<Dap.StackTraceResponse>('stackTrace', args);
      pause.frames = stackFrames.map(({ name, source, line }) => ({ scene: name, file: this.#fileOf(source), line }));
      pause.variables = await this.variables(0);
    } catch (error) {
      // A story that fails before its first line has no frame, and the pause says why already.
      pause.text ??= (error as Error).message;
    }
    if (this.#stopped === stopped) this.#update({ pause });
  }

  #fileOf(source: Dap.Source | undefined): string {
    const { root } = this.#project;
    return relative(root, resolve(root, source?.path ?? '')).replaceAll('\\', '/');
  }

  #update(changes: Partial<DebugRun>): void {
    if (!this.run) return;
    this.run = { ...this.run, ...changes };
    this.emit('change');
  }

  readonly #noteEdit = ({ files }: Commit): void => {
    if (this.run?.outdated || !files.some(({ kind }) => kind === 'chapter')) return;
    this.#update({ outdated: true });
    this.move('pause').catch(() => this.end());
  };
}
