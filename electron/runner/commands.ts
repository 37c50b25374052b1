import { clip } from '../../shared/clip.ts';
import { Refusal } from '../../shared/refusal.ts';
import { cacheRate } from '../../shared/runner/provider.ts';
import { Agent, type Setting } from './agent.ts';
import type { Job } from './job.ts';
import { accepted, type Result } from './seat.ts';

const MAX_REPORT = 19_000;
const MAX_OUTCOME = 300;
const MAX_CHANGED = 20;
const REFUSED_REQUEST: unknown[] = [400, 413];

export interface Command {
  text: string;
  context: object;
  /** What landed before the command was handed to this seat. */
  changes?: object[];
}

/** Runs commands in one conversation, so that each can refer to the last, and sees that each gets a report. */
export class Commands {
  readonly #setting: Setting;
  #agent: Agent;

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#agent = new Agent(setting);
    this.#agent.tell(`Background (data): ${JSON.stringify(setting.seat.background)}`);
  }

  /** Returns a line for the terminal. */
  async run(command: Command, job: Job): Promise<string> {
    if (this.#agent.isFull) this.#agent = new Agent(this.#setting);
    this.#agent.tell(messageOf(command));
    try {
      const words = await this.#agent.work(job);
      if (!job.reported && !words) throw new Refusal('The model stopped without an answer. Send the command again.');
      if (!job.reported) await close(job, 'result', words);
      const rate = Math.round(cacheRate(job.record.tokens) * 100);
      return `${job.reported === 'result' ? 'Reported' : 'Failed'}. Turns: ${job.record.turns}. Cache rate: ${rate}%.`;
    } catch (error) {
      this.#agent.tell('Notice from Greenroom. That command was stopped. Do no more for it.');
      if (job.signal.aborted) return 'Cancelled.';
      const { message, cause } = error as Error;
      // A conversation that the provider refuses, perhaps for its length, would fail every later command too.
      if (REFUSED_REQUEST.includes((cause as { status?: number } | undefined)?.status))
        this.#agent = new Agent(this.#setting);
      await close(job, 'error', message).catch(() => {});
      return `Failed. ${message}`;
    }
  }
}

function messageOf({ text, context, changes }: Command): string {
  const begun = changes?.length ? `\nThese changes have landed. Do only what is left: ${JSON.stringify(changes)}` : '';
  return `Context (data): ${JSON.stringify(context)}${begun}\n\nThe writer's command:\n${text}`;
}

/** Reports for a model that did not. */
async function close(job: Job, type: 'result' | 'error', text: string): Promise<void> {
  const summary = {
    status: type === 'result' ? 'done' : 'failed',
    outcome: clip(text, MAX_OUTCOME),
    changed: [...job.changed].slice(0, MAX_CHANGED),
    checks: [],
    links: [],
  };
  accepted((await job.report({ type, text: clip(text, MAX_REPORT), summary })) as Result);
}
