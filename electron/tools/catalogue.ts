import type { Tool as ListedTool } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { summarySchema } from '../../shared/contract/channel.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Arrangement } from '../../shared/runner/tiers.ts';
import { suggestion } from '../../shared/story/near-name.ts';
import { assetTools } from './assets.ts';
import { assistTools } from './assist.ts';
import { channelTools } from './channel.ts';
import { chapterTools } from './chapters.ts';
import { debugTools } from './debug.ts';
import { diagnosticTools } from './diagnostics.ts';
import { graphTools } from './graph.ts';
import { guideTools } from './guide.ts';
import { noteTools } from './notes.ts';
import { outlineTools } from './outline.ts';
import { patternTools } from './pattern.ts';
import { playtestTools } from './playtest.ts';
import { proverTools } from './prover.ts';
import { publishTools } from './publish.ts';
import { scriptTools } from './script.ts';
import { searchTool } from './search.ts';
import { settingTools } from './settings.ts';
import { sightTools } from './sight.ts';
import type { Tool } from './tool.ts';
import { translationTools } from './translation.ts';

/** Every tool, under the heading that the manual and a runner's index give it. */
const GROUPS: Record<string, readonly Tool[]> = {
  Channel: channelTools,
  Script: [...outlineTools, ...scriptTools, ...chapterTools],
  'Notes and guides': [...noteTools, ...guideTools, searchTool(() => catalogue)],
  'Pictures and audio': [...assetTools, ...sightTools],
  'Structure and rewrites': [...graphTools, ...assistTools, ...patternTools],
  Testing: [...diagnosticTools, ...debugTools, ...proverTools, ...playtestTools],
  Translation: translationTools,
  Project: [...settingTools, ...publishTools],
};

export const catalogue: readonly Tool[] = Object.values(GROUPS).flat();

/** What a runner must know of the tools that `tools/list` does not say. */
export const arrangement: Arrangement = {
  resident: catalogue.filter(({ resident }) => resident).map(({ name }) => name),
  groups: Object.fromEntries(
    Object.entries(GROUPS).flatMap(([group, tools]) => tools.map(({ name }) => [name, group])),
  ),
};

export function toolNamed(name: string): Tool {
  const tool = catalogue.find((candidate) => candidate.name === name);
  if (tool) return tool;
  const near = suggestion(
    name,
    catalogue.map((known) => known.name),
  );
  throw new Refusal(`There is no tool "${name.slice(0, 100)}".${near} Use one from tools/list.`);
}

let listed: ListedTool[] | undefined;

/** The tools as `tools/list` serves them: the same bytes whatever the permissions. */
export function listTools(): ListedTool[] {
  return (listed ??= catalogue.map((tool) => ({
    name: tool.name,
    description: tool.description,
    inputSchema: schemaOf(tool),
    annotations: annotationsOf(tool),
  })));
}

/** Bounds cost tokens on every request and some clients strip them, so refusals state them instead. */
function schemaOf({ input }: Tool): ListedTool['inputSchema'] {
  const { $schema: _, ...schema } = z.toJSONSchema(input, {
    io: 'input',
    override: ({ zodSchema, jsonSchema }) => {
      // Only a runner fills it in, so it costs no model a token.
      if (zodSchema === summarySchema) delete jsonSchema.properties?.run;
      for (const bound of ['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'])
        delete jsonSchema[bound];
    },
  });
  return schema as ListedTool['inputSchema'];
}

function annotationsOf(tool: Tool): ListedTool['annotations'] {
  if ('plan' in tool || 'resolves' in tool || 'publishes' in tool) {
    const destructiveHint = !('additive' in tool);
    return { readOnlyHint: false, destructiveHint, idempotentHint: true, openWorldHint: false };
  }
  if ('stage' in tool || ('talk' in tool && tool.posts))
    return { readOnlyHint: false, destructiveHint: false, openWorldHint: false };
  return { readOnlyHint: true, openWorldHint: false };
}
