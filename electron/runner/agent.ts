import { SCOPE_LABELS, type Permissions, type Scope } from '../../shared/contract/channel.ts';
import { Refusal } from '../../shared/refusal.ts';
import { afterPause, append, type Conversation } from '../../shared/runner/conversation.ts';
import { promptTokens, type Provider } from '../../shared/runner/provider.ts';
import { prune } from '../../shared/runner/prune.ts';
import type { Mode, Tiers } from '../../shared/runner/tiers.ts';
import type { Job } from './job.ts';
import type { Seat } from './seat.ts';
import { fanOut } from './subagents.ts';
import { Toolbox, type Delegate } from './toolbox.ts';

const MAX_CARRIED_TOKENS = 100_000;
/** A local server may cut a prompt short and count only what it kept. */
const MAX_CARRIED_MESSAGES = 1000;

export interface Setting {
  provider: Provider;
  seat: Seat;
  tiers: Tiers;
}

/** One conversation with the model. A subagent has a `profile`, which changes nothing ahead of its task. */
export class Agent {
  readonly #setting: Setting;
  readonly #toolbox: Toolbox;
  #conversation: Conversation;
  #toldPermissions = '';
  #promptTokens = 0;
  #sentAt: number | undefined;

  constructor(setting: Setting, profile?: Mode) {
    const { system, resident, withheld } = setting.tiers;
    this.#setting = setting;
    this.#conversation = { system, resident, withheld, messages: [] };
    this.#toolbox = new Toolbox(setting.seat, setting.tiers, profile ?? 'edit', profile ? undefined : this.#delegate);
  }

  /** Too long to carry into another command. */
  get isFull(): boolean {
    return this.#promptTokens > MAX_CARRIED_TOKENS || this.#conversation.messages.length > MAX_CARRIED_MESSAGES;
  }

  tell(text: string): void {
    this.#conversation = append(this.#conversation, { role: 'user', text });
  }

  /** Takes turns until the command is reported or the model makes no call. Returns its last words. */
  async work(job: Job, onStart?: () => void): Promise<string> {
    for (;;) {
      job.beginTurn();
      this.#tellPermissions();
      const now = Date.now();
      this.#conversation = prune(afterPause(this.#conversation, (now - (this.#sentAt ?? now)) / 60_000));
      this.#sentAt = now;
      const { provider } = this.#setting;
      const { message, usage, cutShort } = await provider.stream(this.#conversation, { signal: job.signal, onStart });
      job.spend(usage);
      this.#promptTokens = promptTokens(usage);
      this.#conversation = append(this.#conversation, message);
      if (cutShort) throw new Refusal('The model ran out of room in the middle of a reply. Ask for less at a time.');
      if (message.calls.length === 0) return message.text.trim();
      const results = await this.#toolbox.run(message.calls, job);
      this.#conversation = append(this.#conversation, { role: 'results', results });
      if (job.reported) return '';
    }
  }

  readonly #delegate: Delegate = async (tasks, profile, job) => ({
    answers: await fanOut(tasks, (task, onStart) => {
      const subagent = new Agent(this.#setting, profile);
      subagent.tell(`A task from delegate${profile === 'review' ? ', for which you may only read' : ''}:\n${task}`);
      return subagent.work(job, onStart);
    }),
  });

  #tellPermissions(): void {
    const notice = noticeOf(this.#setting.seat.permissions);
    if (notice !== this.#toldPermissions) this.tell(notice);
    this.#toldPermissions = notice;
  }
}

function noticeOf({ scopes, ask }: Permissions): string {
  const states = Object.entries(SCOPE_LABELS).map(
    ([scope, label]) => `${label} ${scopes[scope as Scope] ? 'on' : 'off'}`,
  );
  return `Notice from Greenroom. Permissions are now: ${states.join(', ')}. Asking before a write: ${ask}.`;
}
