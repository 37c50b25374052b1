import type { Tool as ListedTool } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { summarySchema } from '../../shared/contract/channel.ts';
import { Refusal } from '../../shared/refusal.ts';
import { suggestion } from '../../shared/story/near-name.ts';
import { assetTools } from './assets.ts';
import { channelTools } from './channel.ts';
import { chapterTools } from './chapters.ts';
import { diagnosticTools } from './diagnostics.ts';
import { graphTools } from './graph.ts';
import { assistTools } from './assist.ts';
import { patternTools } from './pattern.ts';
import { debugTools } from './debug.ts';
import { proverTools } from './prover.ts';
import { playtestTools } from './playtest.ts';
import { sightTools } from './sight.ts';
import { publishTools } from './publish.ts';
import { translationTools } from './translation.ts';
import { guideTools } from './guide.ts';
import { noteTools } from './notes.ts';
import { outlineTools } from './outline.ts';
import { scriptTools } from './script.ts';
import { searchTool } from './search.ts';
import type { Tool } from './tool.ts';

export const catalogue: readonly Tool[] = [
  ...channelTools,
  ...outlineTools,
  ...scriptTools,
  ...diagnosticTools,
  ...chapterTools,
  ...noteTools,
  ...assetTools,
  ...graphTools,
  ...assistTools,
  ...patternTools,
  ...debugTools,
  ...proverTools,
  ...playtestTools,
  ...sightTools,
  ...publishTools,
  ...translationTools,
  ...guideTools,
  searchTool(() => catalogue),
];

/** The tools that a runner sends in full. */
export function residentNames(): string[] {
  return catalogue.filter(({ resident }) => resident).map(({ name }) => name);
}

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
