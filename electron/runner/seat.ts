import { setTimeout as pause } from 'node:timers/promises';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { Permissions } from '../../shared/contract/channel.ts';
import { Refusal } from '../../shared/refusal.ts';
import { JOIN, type ListedTool } from '../../shared/runner/tiers.ts';
import { AppClosed, SignInAsked, type AppLink } from '../mcp/bridge/app-link.ts';

const RETRY_MS = 2000;

export type Say = (line: string) => void;
export type Result = CallToolResult & { structuredContent: Record<string, unknown> };

/** The runner's place in a channel. The seat's secret goes no further than this. */
export class Seat {
  readonly tools: ListedTool[];
  /** The story's title and notes, and what was said in the panel before the runner joined. */
  readonly background: object;
  /** As the app last told them. */
  permissions: Permissions;
  readonly #link: AppLink;
  readonly #secret: unknown;

  static async join(link: AppLink, code: string, say: Say, signal: AbortSignal): Promise<Seat> {
    const join = () => link.call({ name: JOIN, arguments: { code } }, signal);
    const joined = await join().catch(async (error: unknown) => {
      if (error instanceof AppClosed) throw new Refusal('Greenroom is not open. Open it, or set GREENROOM_PORT.');
      if (!(error instanceof SignInAsked)) throw error;
      say(`Choose Connect in Greenroom if it shows the number ${error.question.number}.`);
      // The sign-in's own timers do not keep a process alive.
      const alive = setInterval(() => {}, RETRY_MS);
      await error.question.answered.finally(() => clearInterval(alive));
      return join();
    });
    const welcome = accepted(joined as Result);
    const { tools } = (await link.request('tools/list', {}, signal)) as { tools: ListedTool[] };
    return new Seat(link, welcome, tools);
  }

  private constructor(link: AppLink, welcome: Record<string, unknown>, tools: ListedTool[]) {
    const { seat, permissions, untrusted, title, notes, conversation } = welcome;
    this.#link = link;
    this.#secret = seat;
    this.permissions = permissions as Permissions;
    this.background = { untrusted, title, notes, conversation };
    this.tools = tools;
  }

  /** Outlasts a restart of the app. Repeating a call is safe, since the gate lands a command's write only once. */
  async call(name: string, args: object, signal: AbortSignal): Promise<Result> {
    for (; ; await pause(RETRY_MS, undefined, { signal })) {
      try {
        const result = (await this.#link.call({ name, arguments: { ...args, seat: this.#secret } }, signal)) as Result;
        this.permissions = (result['_meta']?.['greenroom/permissions'] as Permissions | undefined) ?? this.permissions;
        return result;
      } catch (error) {
        if (!(error instanceof AppClosed)) throw error;
      }
    }
  }
}

export function accepted({ isError, structuredContent }: Result): Record<string, unknown> {
  if (isError) throw new Refusal(String(structuredContent.message));
  return structuredContent;
}
