import { systemText } from './prompt.ts';

/** A tool as `tools/list` serves it. */
export interface ListedTool {
  name: string;
  description?: string;
  inputSchema: { type: 'object'; properties?: Record<string, object>; required?: string[] };
  annotations?: { readOnlyHint?: boolean };
}

/** A tool as a model sees it. */
export interface OfferedTool {
  name: string;
  description: string;
  inputSchema: ListedTool['inputSchema'];
}

export interface Arrangement {
  /** The names of the tools that are sent in full. */
  resident: string[];
  /** The heading in the index of each tool, by its name. */
  groups: Record<string, string>;
}

export const MODES = ['edit', 'review'] as const;
export type Mode = (typeof MODES)[number];

export interface Tiers {
  resident: OfferedTool[];
  withheld: OfferedTool[];
  /** The names of the withheld tools, a group to a line. It is part of `system`. */
  index: string;
  system: string;
}

export const JOIN = 'join_builder_channel';
export const WAIT = 'wait_for_builder_command';
export const REPORT = 'report_builder_event';
export const SEARCH = 'search_tools';
export const DELEGATE = 'delegate';

/** The runner joins and waits by itself, and the app's search would name tools that the mode refuses. */
const KEPT_FROM_MODELS = [JOIN, WAIT, 'search_tool_bm25'];
const FILLED_IN = ['seat', 'commandId'];

const searchTool: OfferedTool = {
  name: SEARCH,
  description: 'Find the tools for a task, in plain words or by name, and load their schemas.',
  inputSchema: { type: 'object', properties: { query: { type: 'string' } }, required: ['query'] },
};

const delegateTool: OfferedTool = {
  name: DELEGATE,
  description:
    'Fan independent tasks out to subagents, such as one for each chapter, and get their answers. ' +
    'Each sees only its own task. With profile "review" they only read.',
  inputSchema: {
    type: 'object',
    properties: { tasks: { type: 'array', items: { type: 'string' } }, profile: { type: 'string', enum: MODES } },
    required: ['tasks'],
  },
};

export function isAllowed({ name, annotations }: ListedTool, mode: Mode): boolean {
  return mode === 'edit' || name === REPORT || annotations?.readOnlyHint === true;
}

/** The mode filters first, so a refused tool is in neither tier. */
export function tiersOf(
  tools: readonly ListedTool[],
  { resident, groups }: Arrangement,
  { mode, deferral }: { mode: Mode; deferral: boolean },
): Tiers {
  const refused = tools
    .filter((tool) => KEPT_FROM_MODELS.includes(tool.name) || !isAllowed(tool, mode))
    .map(({ name }) => name);
  const allowed = tools.filter(({ name }) => !refused.includes(name)).map((tool) => offer(tool, refused));
  const withheld = allowed.filter(({ name }) => deferral && !resident.includes(name));
  const index = indexOf(withheld, groups);
  return {
    resident: [...allowed.filter((tool) => !withheld.includes(tool)), delegateTool, ...(deferral ? [searchTool] : [])],
    withheld,
    index,
    system: systemText(mode === 'review', index),
  };
}

/** One tool's description may name another, which must not give a refused one away. */
function offer({ name, description: listed = '', inputSchema }: ListedTool, refused: string[]): OfferedTool {
  const description = listed.replace(/\w+_\w+/g, (word) => (refused.includes(word) ? 'the writer' : word));
  const properties = Object.entries(inputSchema.properties ?? {}).filter(([key]) => !FILLED_IN.includes(key));
  const required = (inputSchema.required ?? []).filter((key) => !FILLED_IN.includes(key));
  return { name, description, inputSchema: { ...inputSchema, properties: Object.fromEntries(properties), required } };
}

/** The app may be newer than the runner, and have tools that it has no heading for. */
function indexOf(tools: OfferedTool[], groups: Arrangement['groups']): string {
  const names = tools.map(({ name }) => name);
  return [...Map.groupBy(names, (name) => groups[name] ?? 'Other')]
    .map(([group, members]) => `${group}: ${members.join(', ')}`)
    .join('\n');
}
