import type { Instruction } from '../../runtime/program.ts';
import type { Flow } from '../flow.ts';
import type { Calls } from './calls.ts';
import type { Cells } from './cells.ts';
import { hasNumbers, withNumbers, type Range } from './range.ts';

/** The most that a counter can fall and rise while a reader is in one loop. */
export interface Drift {
  down: number;
  up: number;
}

/** The counters of a loop that move only by fixed steps under `once` options, as in a hub of topics. */
export function driftsIn(loop: number[], flow: Flow, cells: Cells, calls: Calls): Map<number, Drift> {
  const drifts = new Map<number, Drift>();
  const free = new Set<number>();
  for (const node of loop) {
    const instruction = flow.instructions[node]!;
    const routine = instruction.op === 'call' ? calls.routines.get(flow.destination(node)!) : undefined;
    for (const cell of routine?.changes ?? []) free.add(cell);
    for (const cell of cells.writes[node]!) {
      const step = stepOf(instruction);
      if (step === undefined || !runsOnce(node, flow, calls)) free.add(cell);
      else {
        const { down, up } = drifts.get(cell) ?? { down: 0, up: 0 };
        drifts.set(cell, { down: down + Math.max(0, -step), up: up + Math.max(0, step) });
      }
    }
  }
  for (const cell of free) drifts.delete(cell);
  return drifts;
}

/** What is left of a range, given what the counter held as the reader came into the loop. */
export function withinDrift(range: Range, entering: Range, { down, up }: Drift): Range {
  const [low, high] = [entering.low - down, entering.high + up];
  const exact = entering.whole && !entering.flags && [low, high, down, up].every(Number.isSafeInteger);
  return exact && hasNumbers(range) ? withNumbers(range, Math.max(range.low, low), Math.min(range.high, high)) : range;
}

function stepOf(instruction: Instruction): number | undefined {
  if (instruction.op !== 'set' || instruction.local) return undefined;
  const { value, name } = instruction;
  if (typeof value !== 'object' || (value.op !== '+' && value.op !== '-')) return undefined;
  const [from, step] = value.operands;
  const itself = typeof from === 'object' && from.op === 'variable' && from.name === name;
  if (!itself || typeof step !== 'number' || !Number.isInteger(step)) return undefined;
  return value.op === '+' ? step : -step;
}

/** True if the only way to a node is straight from a `once` option. */
function runsOnce(node: number, flow: Flow, calls: Calls): boolean {
  for (let here = node; ;) {
    const [before, ...others] = calls.backward[here]!;
    if (before === undefined || others.length > 0 || flow.instructions[here]!.op === 'enter') return false;
    const instruction = flow.instructions[before]!;
    if (instruction.op === 'choice' && instruction.options[flow.onward[before]!.indexOf(here)]?.once) return true;
    here = before;
  }
}
