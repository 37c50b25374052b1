import { z } from 'zod';
import { Refusal } from '../../shared/refusal.ts';
import type { Part, ToolCall, ToolResult } from '../../shared/runner/conversation.ts';
import { DELEGATE, isAllowed, MODES, REPORT, SEARCH, type Mode, type Tiers } from '../../shared/runner/tiers.ts';
import { NO_TOOL_FOUND, searchTools } from '../../shared/tool-search/search-tools.ts';
import { catalogue } from '../tools/catalogue.ts';
import type { Job } from './job.ts';
import type { Result, Seat } from './seat.ts';
import { MAX_TASKS } from './subagents.ts';

const anyArguments = z.record(z.string(), z.unknown());
const search = z.object({ query: z.string() });
const delegation = z.object({
  tasks: z.array(z.string().trim().min(1)).min(1).max(MAX_TASKS),
  profile: z.enum(MODES).default('edit'),
});

export type Delegate = (tasks: string[], profile: Mode, job: Job) => Promise<object>;
type Output = Omit<ToolResult, 'callId'>;

/** Runs one conversation's calls. Without `delegate`, it is a subagent's. */
export class Toolbox {
  readonly #seat: Seat;
  readonly #tiers: Tiers;
  readonly #profile: Mode;
  readonly #delegate: Delegate | undefined;
  readonly #loaded = new Set<string>();

  constructor(seat: Seat, tiers: Tiers, profile: Mode, delegate?: Delegate) {
    this.#seat = seat;
    this.#tiers = tiers;
    this.#profile = profile;
    this.#delegate = delegate;
  }

  /** Runs one step's calls in order. Never throws, since a provider refuses a conversation in which a call has no result. */
  async run(calls: ToolCall[], job: Job): Promise<ToolResult[]> {
    const results: ToolResult[] = [];
    for (const call of calls)
      results.push(
        await this.#run(
          call,
          job,
          results.some(({ isError }) => isError),
        ),
      );
    return results;
  }

  async #run({ id, name, input }: ToolCall, job: Job, afterFailure: boolean): Promise<ToolResult> {
    let loads: string[] = [];
    try {
      if (job.reported) throw new Refusal('Not run: the command was already reported as finished.');
      job.signal.throwIfAborted();
      this.#require(name);
      if (name === REPORT && afterFailure)
        throw new Refusal('Not sent: a call before it failed. Read that result, then report.');
      loads = this.#load([name], job);
      return { callId: id, loads, ...(await this.#call(name, input, job)) };
    } catch (error) {
      const message = job.signal.aborted ? 'The command was cancelled.' : (error as Error).message;
      return { callId: id, loads, isError: true, ...outputOf({ status: 'error', message }) };
    }
  }

  /** A tool that the run's mode refuses gets the same answer as one that does not exist. */
  #require(name: string): void {
    const { resident, withheld } = this.#tiers;
    if (![...resident, ...withheld].some((tool) => tool.name === name))
      throw new Refusal('There is no such tool. Use one that you were given.');
    if (!this.#mayCall(name)) throw new Refusal(`This subagent may not call ${name}. Answer in plain text.`);
  }

  #mayCall(name: string): boolean {
    if (name === REPORT || name === DELEGATE) return this.#delegate !== undefined;
    return name === SEARCH || this.#allows(name, this.#profile);
  }

  #allows(name: string, mode: Mode): boolean {
    return this.#seat.tools.some((tool) => tool.name === name && isAllowed(tool, mode));
  }

  async #call(name: string, input: unknown, job: Job): Promise<Output> {
    if (name === SEARCH) return this.#search(parse(search, input).query, job);
    if (name === DELEGATE) {
      const { tasks, profile } = parse(delegation, input);
      return outputOf(await this.#delegate!(tasks, profile, job));
    }
    const args = parse(anyArguments, input);
    if (name !== REPORT)
      return relay(await (this.#allows(name, 'review') ? job.read(name, args) : job.write(name, args)));
    const result = await job.report(args);
    return 'content' in result ? relay(result) : outputOf(result);
  }

  #search(query: string, job: Job): Output {
    const { resident, withheld } = this.#tiers;
    // The words that a tool is found by are not listed, so they come from the catalogue.
    const usable = [...resident, ...withheld]
      .filter(({ name }) => name !== SEARCH && this.#mayCall(name))
      .map((tool) => catalogue.find(({ name }) => name === tool.name) ?? tool);
    const tools = searchTools(usable, query).map(({ name }) => name);
    if (tools.length > 0) return { ...outputOf({ tools }), loads: this.#load(tools, job, query) };
    job.record.misses.push(query);
    return outputOf({ tools, message: NO_TOOL_FOUND });
  }

  #load(names: string[], { record }: Job, query?: string): string[] {
    const fresh = names.filter(
      (name) => !this.#loaded.has(name) && this.#tiers.withheld.some((tool) => tool.name === name),
    );
    for (const tool of fresh) {
      this.#loaded.add(tool);
      if (!record.loads.some((load) => load.tool === tool)) record.loads.push({ tool, query });
    }
    return fresh;
  }
}

function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new Refusal(`Wrong arguments. Send a JSON object that fits the schema.\n${z.prettifyError(parsed.error)}`);
}

function outputOf(value: object): Output {
  return { content: [{ type: 'text', text: JSON.stringify(value) }] };
}

/** The command's id is the runner's business. */
function relay({ structuredContent, content, isError }: Result): Output {
  const { commandId: _, ...output } = structuredContent;
  const pictures: Part[] = content.filter((part) => part.type === 'image');
  return { content: [...outputOf(output).content, ...pictures], isError };
}
