import MiniSearch from 'minisearch';
import { termOf } from './terms.ts';

export interface Searchable {
  name: string;
  description?: string;
  /** Words for the task that the description lacks. They are never listed, so they cost no tokens. */
  keywords?: string;
}

const MAX_FOUND = 5;
export const MAX_QUERY_LENGTH = 500;

export const NO_TOOL_FOUND =
  'No tool matches. Try other words: an action (read, find, edit, rename, delete, check, play, publish) ' +
  'and what it is for (script, chapter, note, picture, music, route, translation).';

const indexes = new WeakMap<readonly Searchable[], MiniSearch>();

function indexOf(tools: readonly Searchable[]): MiniSearch {
  const index = new MiniSearch({ idField: 'name', fields: ['name', 'description', 'keywords'], processTerm: termOf });
  index.addAll(tools);
  indexes.set(tools, index);
  return index;
}

/** The tools that suit a task in plain words, best first by BM25. None is a miss. */
export function searchTools<Tool extends Searchable>(tools: readonly Tool[], query: string): Tool[] {
  const index = indexes.get(tools) ?? indexOf(tools);
  const named = tools.filter(({ name }) => name === query.trim().toLowerCase());
  const ranked = index.search(query.slice(0, MAX_QUERY_LENGTH)).map(({ id }) => tools.find(({ name }) => name === id)!);
  return [...new Set([...named, ...ranked])].slice(0, MAX_FOUND);
}
