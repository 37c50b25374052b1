import { z } from 'zod';
import type { Edit } from '../../shared/project/change.ts';
import type { TextEdit } from '../../shared/project/text-edit.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Inspection } from '../../shared/runtime/sight.ts';
import type { Still } from '../../shared/story/compiler/stage-queries.ts';
import type { Project } from '../project/project.ts';
import type { Report } from './channel.ts';
import type { Output } from './results.ts';

/** All that a tool sees of the project. Nothing here can write. */
export type ProjectView = Pick<
  Project,
  'version' | 'manifest' | 'files' | 'assets' | 'text' | 'readAsset' | 'problems' | 'root' | 'on' | 'off'
> & {
  story: Omit<Project['story'], 'update' | 'close'>;
};

/** The bytes of a picture or audio that the writer attached to a command. */
export type Attachments = (id: string) => Buffer;

/** A still, and all that it takes to draw it. */
export interface Shot extends Pick<Still, 'stage' | 'beat'> {
  /** The file of each asset, by `assetKey`. */
  files: Map<string, string>;
  language: string;
  /** In CSS pixels. The picture has `scale` times as many each way. */
  screen: { width: number; height: number; scale: number };
}

/** Has the real player draw a still. The picture is in base64. */
export type Camera = (shot: Shot) => Promise<Inspection & { jpeg: string }>;

/** Who is calling, for a tool that leaves something running between calls. */
export interface Sitting {
  seatId: number;
  channelId: number;
  /** Of the command that the seat holds, if any. */
  commandId: string | null;
  /** The same for all of a seat's calls. Aborts when its channel ends, it is signed out, "Read" goes off or the project closes. */
  ended: AbortSignal;
  /** Absent where there is no window. */
  camera?: Camera;
}

/** All that the channel's own tools can do. */
export interface Mailbox {
  join(code: string, resume?: string): Output;
  wait(seat: string, cursor: number): Promise<Output>;
  report(seat: string, report: Report): Output;
}

interface Declaration<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  /** Words for the task that the description lacks. Searches match them, and no list shows them. */
  keywords?: string;
  input: Input;
  /** Needed by nearly every command, so a runner sends it in full. */
  resident?: true;
}

interface ProjectTool<Input extends z.ZodObject> extends Declaration<Input> {
  /** What the panel and the history call this action, in the writer's words. */
  label(args: z.output<Input>): string;
}

export interface ReadTool<Input extends z.ZodObject = z.ZodObject> extends ProjectTool<Input> {
  /** Its answer is the app's own words, with nothing of the project in it. */
  trusted?: true;
  read(
    args: z.output<Input>,
    project: ProjectView,
    attachments: Attachments,
    sitting: Sitting,
  ): Output | Promise<Output>;
}

export interface WriteTool<Input extends z.ZodObject = z.ZodObject> extends ProjectTool<Input> {
  /** It can only ever add. This is a hint for clients: the gate judges the edits themselves. */
  additive?: true;
  /** The edits of a Change against `args.version`. It may run more than once for one call. */
  plan(
    args: z.output<Input> & WriteArguments,
    project: ProjectView,
    attachments: Attachments,
  ): Edit[] | Promise<Edit[]>;
}

/** Its change is put before the writer, and lands when they allow it or the agent resolves it. */
export interface StageTool<Input extends z.ZodObject = z.ZodObject> extends ProjectTool<Input> {
  stage(args: z.output<Input>, project: ProjectView): Promise<{ version: number; edits: TextEdit[]; summary: Output }>;
}

/** Has no work of its own: it tells the gate what to do with a staged change. */
export interface ResolveTool extends ProjectTool<z.ZodObject> {
  resolves: true;
}

/** Has no work of its own either: the gate builds the game, at the place that the writer has set. */
export interface PublishTool extends ProjectTool<z.ZodObject> {
  publishes: true;
}

export interface ChannelTool<Input extends z.ZodObject = z.ZodObject> extends Declaration<Input> {
  /** It puts something in the panel. */
  posts?: true;
  talk(args: z.output<Input>, mailbox: Mailbox): Output | Promise<Output>;
}

export type Tool = ReadTool | WriteTool | StageTool | ResolveTool | PublishTool | ChannelTool;

export const seat = z.string();
export const fileName = z.string().min(1).max(400);
export const offset = z.int().min(0).max(1_000_000).optional();

const commandId = z.string().optional();
const writeFields = { commandId, version: z.int().min(0) };
export type WriteArguments = z.output<z.ZodObject<typeof writeFields>>;

export function readTool<Input extends z.ZodObject>(tool: ReadTool<Input>): ReadTool {
  return { ...tool, input: z.object({ seat, ...tool.input.shape }) } as ReadTool;
}

export function writeTool<Input extends z.ZodObject>(tool: WriteTool<Input>): WriteTool {
  return { ...tool, input: z.object({ seat, ...writeFields, ...tool.input.shape }) } as WriteTool;
}

export function stageTool<Input extends z.ZodObject>(tool: StageTool<Input>): StageTool {
  return { ...tool, input: z.object({ seat, commandId, ...tool.input.shape }) } as StageTool;
}

const resolution = z.object({ seat, commandId, id: z.string(), action: z.enum(['apply', 'discard']) });
export type Resolution = Omit<z.output<typeof resolution>, 'seat'>;

export function resolveTool(tool: Omit<Declaration, 'input'>): ResolveTool {
  return { ...tool, input: resolution, resolves: true, label: () => 'Resolve a staged rewrite' };
}

export function publishTool(tool: Omit<Declaration, 'input'>): PublishTool {
  return { ...tool, input: z.object({ seat, ...writeFields }), publishes: true, label: () => 'Publish the game' };
}

export function channelTool<Input extends z.ZodObject>(tool: ChannelTool<Input>): ChannelTool {
  return tool as ChannelTool;
}

const MAX_NAMED_MISTAKES = 5;

export function parseArguments({ name, input }: Tool, given: unknown): Record<string, unknown> {
  const parsed = input.safeParse(given ?? {});
  if (parsed.success) return parsed.data;
  const mistakes = parsed.error.issues
    .slice(0, MAX_NAMED_MISTAKES)
    .map(({ path, message }) => `${path.join('.') || 'arguments'}: ${message}`);
  throw new Refusal(`Wrong arguments for ${name} (${mistakes.join('; ')}). Correct them and call again.`);
}
