import { z } from 'zod';
import { MAX_QUERY_LENGTH, NO_TOOL_FOUND, searchTools } from '../../shared/tool-search/search-tools.ts';
import { clip } from './results.ts';
import { readTool, type Tool } from './tool.ts';

/** `tools` is asked for late, because the catalogue holds this tool too. */
export function searchTool(tools: () => readonly Tool[]): Tool {
  return readTool({
    name: 'search_tool_bm25',
    description: 'Rank these tools for a task in plain words.',
    keywords: 'discover capability function feature available',
    input: z.object({ query: z.string().max(MAX_QUERY_LENGTH) }),
    trusted: true,
    // The conversation keeps the label, which makes it the record of a miss.
    label: ({ query }) =>
      `${searchTools(tools(), query).length > 0 ? 'Find a tool' : 'Miss: no tool found'} for “${clip(query, 200)}”`,
    read({ query }) {
      const found = searchTools(tools(), query).map(({ name, description }) => ({ name, description }));
      return { tools: found, ...(found.length === 0 && { miss: true, message: NO_TOOL_FOUND }) };
    },
  });
}
