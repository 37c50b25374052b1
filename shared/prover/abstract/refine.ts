import type { Bounds } from './bounds.ts';
import type { Precision } from './focus.ts';

const MAX_LEVEL = 4;
/** Each `once` option that is tracked may double the search, so a large choice gives them up a few at a time. */
const OPTIONS_AT_ONCE = 3;
/** A search keeps a byte for each tracked cell at each node. */
const MAX_TRACKING_BYTES = 2 ** 27;

/** A closer look at what made the search go wrong at some nodes. Undefined if there is none to take. */
export function refine(bounds: Bounds, precision: Precision, nodes: number[], option?: string): Precision | undefined {
  const { reads, writers, firstOption } = bounds.cells;
  const { cells, level } = precision;
  const untracked = (wanted: number[]): number[] => [...new Set(wanted)].filter((cell) => !cells.includes(cell));
  const read = untracked(nodes.flatMap((node) => reads[node]!));
  const blamed = option === undefined ? [] : untracked(cellsOfOption(bounds, nodes[0]!, option));
  const feeding = untracked(
    cells.flatMap((cell) => (cell < firstOption ? writers[cell]!.flatMap((node) => reads[node]!) : [])),
  );
  const options = read.filter((cell) => cell >= firstOption && bounds.isSpendable(cell)).slice(0, OPTIONS_AT_ONCE);
  const added = [blamed, read.filter((cell) => cell < firstOption), feeding, options].find(({ length }) => length > 0);
  if (added && (cells.length + added.length) * bounds.flow.size <= MAX_TRACKING_BYTES)
    return { cells: [...cells, ...added], level };
  return level < MAX_LEVEL ? { cells, level: level + 1 } : undefined;
}

/** What decides whether an option is on offer. */
export function cellsOfOption({ flow, cells }: Bounds, node: number, id: string): number[] {
  const choice = flow.instructions[node]!;
  const option = choice.op === 'choice' ? choice.options.find((option) => option.id === id) : undefined;
  const used = option?.once ? cells.find(`used:${option.once}`) : undefined;
  return [...cells.readBy(option?.condition ?? true), ...(used === undefined ? [] : [used])];
}
