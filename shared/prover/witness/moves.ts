import { MAX_SILENT_STEPS } from '../../runtime/limits.ts';
import type { Value } from '../../runtime/program.ts';
import { expressionsOf, termsOf } from './expressions.ts';
import type { Reader } from './reader.ts';
import type { Move, Stop } from './stop.ts';

const MOST_TRIED = 24;
/** Where a story orders its answers, these fall before, among and after them. */
const OTHER_ANSWERS = ['Robin', '!', 'zzz'];

/** The moves worth trying at a stop. The first is the one that a reader who only clicks would make. */
export function movesAt(reader: Reader, { halt, node, steps, answered }: Stop): Move[] {
  if (halt.type === 'choice') return halt.options;
  if (halt.type === 'end' || halt.type === 'fault' || steps - answered >= MAX_SILENT_STEPS - 1) return [];
  if (halt.type === 'ask') {
    const strings = [...constantsFor(reader, node), ...reader.survey.strings].filter((one) => typeof one === 'string');
    return [...new Set(['', ...OTHER_ANSWERS, ...[...new Set(strings)].slice(0, MOST_TRIED)])];
  }
  if (halt.type !== 'random') return [undefined];

  const { low, high, rolled } = halt;
  const draws = new Set([rolled, low, high]);
  if (high - low < MOST_TRIED / 2) for (let above = 1; above < high - low; above++) draws.add(low + above);
  else {
    const near = constantsFor(reader, node)
      .flatMap((constant) => (typeof constant === 'number' ? [-1, 0, 1].map((by) => Math.round(constant) + by) : []))
      .filter((draw) => draw > low && draw < high);
    const sample = near.length > MOST_TRIED ? near.slice(-MOST_TRIED).map(() => reader.anyOf(near)!) : near;
    for (const draw of [...sample, low + Math.floor(reader.chance() * (high - low))]) draws.add(draw);
  }
  return [...draws];
}

/** Those of the instruction, and those that meet a variable which it writes. */
function constantsFor({ flow, survey }: Reader, node: number): Value[] {
  const instruction = flow.instructions[node]!;
  const destination = flow.destination(node);
  const written = instruction.op === 'set' || instruction.op === 'ask' ? [instruction.name] : [];
  const names = destination === undefined ? written : flow.scenes[destination]!.parameters;
  const own = expressionsOf(instruction).flatMap((expression) => termsOf(expression));
  return [
    ...own.filter((term) => typeof term !== 'object'),
    ...names.flatMap((name) => [...(survey.constants.get(name) ?? [])]),
  ];
}
