import type { Tool as ListedTool } from '@modelcontextprotocol/sdk/types.js';

/** The tools as `tools/list` serves them: the same bytes whatever the permissions. */
export function listTools(): ListedTool[] {
  return [];
}
