import type { DebugProtocol } from '@vscode/debugprotocol';
import { z } from 'zod';
import { launchArguments, THREAD, type Stopped } from '../../../shared/debug/protocol.ts';
import { Traps } from '../../../shared/debug/traps.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { breakpointRequests } from './breakpoint-requests.ts';
import { ClientView } from './client-view.ts';
import { inspectRequests } from './inspect-requests.ts';
import type { Launched } from './launched.ts';
import { CONSOLE_HINTS, moveRequests, typedRequest } from './move-requests.ts';
import { Script, type StoryReader } from './script.ts';
import { Session, type Move } from './session.ts';

const CAPABILITIES: DebugProtocol.Capabilities = {
  supportsConfigurationDoneRequest: true,
  supportsConditionalBreakpoints: true,
  supportsDataBreakpoints: true,
  supportsStepBack: true,
  supportsSetVariable: true,
  supportsEvaluateForHovers: true,
  supportsExceptionInfoRequest: true,
  supportsTerminateRequest: true,
};

/** The body of a response, and what happens once it is sent. */
interface Handled {
  body?: object;
  after?: () => void;
}

/** A project's folder, and its story in the worker. The adapter only asks it questions. */
export interface Debuggee {
  dir: string;
  story: StoryReader;
}

export interface Adapter {
  receive(request: DebugProtocol.Request): void;
  /** Resolves once every request so far has had its response. */
  settled(): Promise<void>;
  /** Stops play. Nothing is sent afterwards. */
  close(): void;
}

/**
 * One debug session. It plays in slices of a few milliseconds, so it can share a thread with other work.
 * The order is DAP's: `initialize`, `launch`, the `initialized` event, breakpoints, `configurationDone`.
 * `launch` is answered at once. A source's path is absolute, or counts from the project's folder.
 * A variable's `dataId` is its name. Lines of story are `output` events of the category `stdout`.
 */
export function startAdapter(
  source: Debuggee | ((project: string | undefined) => Debuggee),
  send: (message: DebugProtocol.Response | DebugProtocol.Event) => void,
): Adapter {
  let client: Partial<DebugProtocol.InitializeRequestArguments> = {};
  let current: Launched | undefined;
  let phase: 'configuring' | 'running' | 'stopped' | 'over' = 'configuring';
  let [seq, closed] = [0, false];
  // Requests are answered in order, though some wait for the worker.
  let queue = Promise.resolve();

  function emit(event: string, body?: object): void {
    if (!closed) send({ seq: ++seq, type: 'event', event, body });
  }

  function print(category: string, text: string): void {
    emit('output', { category, output: `${text}\n` });
  }

  function launched(): Launched {
    if (!current) throw new Refusal('Nothing is being debugged. Launch the story first.');
    return current;
  }

  function stopped(): Launched {
    if (phase === 'running') throw new Refusal('The story is running. Pause it first.');
    if (phase === 'over') throw new Refusal('The story is over. Launch it again.');
    return launched();
  }

  function terminate(): void {
    if (current) current.session.interrupted = true;
    if (phase !== 'over') emit('terminated');
    phase = 'over';
  }

  async function launch(given: unknown): Promise<Handled> {
    if (current) throw new Refusal('This session has a story already. Start another session to launch again.');
    const options = launchArguments.parse(given);
    const { dir, story } = typeof source === 'function' ? source(options.project) : source;
    const traps = new Traps();
    const session = new Session(await Script.open(story), options.noDebug ? new Traps() : traps, options, print);
    current = { story, traps, session, view: new ClientView(dir, client) };
    return { after: () => emit('initialized') };
  }

  function start(move: () => Move): void {
    if (phase === 'over') return;
    const { session } = launched();
    [phase, session.interrupted] = ['running', false];
    move()
      .then((stop) => {
        if (!stop || phase === 'over') return terminate();
        phase = 'stopped';
        const remark = [stop.text, CONSOLE_HINTS[stop.reason]].filter(Boolean).join(' ');
        if (remark) print(stop.reason === 'exception' ? 'stderr' : 'console', remark);
        emit('stopped', {
          ...stop,
          threadId: THREAD,
          allThreadsStopped: true,
          moment: session.moment,
        } satisfies Stopped);
      })
      .catch((error: unknown) => {
        print('stderr', messageOf(error));
        terminate();
      });
  }

  async function handle(command: string, given: never): Promise<Handled> {
    switch (command) {
      case 'initialize':
        client = given;
        return { body: CAPABILITIES };
      case 'launch':
        return launch(given);
      case 'configurationDone': {
        const { session } = launched();
        return phase === 'configuring' ? { after: () => start(() => session.begin()) } : {};
      }
      case 'setExceptionBreakpoints':
        return {};
      case 'threads':
        return { body: { threads: [{ id: THREAD, name: 'Story' }] } };
      case 'pause':
        launched().session.interrupted = true;
        return {};
      case 'terminate':
      case 'disconnect':
        return { after: terminate };
      case 'evaluate': {
        const typed = typedRequest(given, stopped().session.timeline.run.progress.halt?.type === 'ask');
        if (!typed) break;
        const { after } = await handle(typed[0], typed[1] as never);
        return { body: { result: '', variablesReference: 0 }, after };
      }
      default:
    }
    if (has(breakpointRequests, command)) return { body: await breakpointRequests[command](launched(), given) };
    if (has(inspectRequests, command)) return { body: await inspectRequests[command](stopped(), given) };
    if (!has(moveRequests, command)) throw new Refusal(`The debugger has no request called "${command}".`);
    const move = moveRequests[command](stopped().session, given);
    const after = (): void => {
      // A client does not know that our own requests set play going.
      if (command === 'pick' || command === 'reply') emit('continued', { threadId: THREAD });
      start(move);
    };
    return { body: { allThreadsContinued: true }, after };
  }

  async function respond({ seq: request_seq, command, arguments: given }: DebugProtocol.Request): Promise<void> {
    const answer = (outcome: { success: boolean; body?: object; message?: string }): void => {
      if (!closed) send({ seq: ++seq, type: 'response', request_seq, command, ...outcome });
    };
    const { after } = await handle(command, (given ?? {}) as never).then(
      (handled) => (answer({ success: true, body: handled.body }), handled),
      (error: unknown): Handled => (answer({ success: false, message: messageOf(error), body: {} }), {}),
    );
    after?.();
  }

  return {
    receive(request) {
      queue = queue.then(() => respond(request));
    },
    settled: () => queue,
    close() {
      closed = true;
      terminate();
    },
  };
}

function has<Table extends object>(table: Table, name: string): name is string & keyof Table {
  return Object.hasOwn(table, name);
}

function messageOf(error: unknown): string {
  if (error instanceof z.ZodError) return z.prettifyError(error);
  return error instanceof Error ? error.message : String(error);
}
