import type { Expression, Instruction } from '../runtime/program.ts';
import type { Flow } from './flow.ts';
import type { Finding } from './proof.ts';

export interface Reach {
  reached: (node: number) => boolean;
  possible: (node: number) => boolean;
  mayOffer: (node: number, option: string) => boolean;
}

/** The rest are the compiler's own, which no writer sees. */
export const isWritten = ({ op }: Instruction): boolean => op !== 'goto' && op !== 'fail';

/** Each ending, option and block that is out of every reader's reach. */
export function* warningsOf(flow: Flow, { reached, possible, mayOffer }: Reach): Iterable<Finding> {
  let inBlock = false;
  for (const [node, instruction] of flow.instructions.entries()) {
    const { scene, line } = flow.spot(node);
    if (flow.at(node) === 0) inBlock = false;
    if (instruction.op === 'choice' && reached(node)) {
      for (const { id, line, condition } of instruction.options) {
        if (mayOffer(node, id)) continue;
        const why = condition === undefined ? 'the choice fails first' : `${quoted(condition)} never holds here`;
        const message = `This option is never on offer: ${why}.`;
        yield { code: 'impossible-option', scene, line, message, shutBy: { scene, line } };
      }
    }
    const gate = possible(node) ? undefined : gateOf(flow, node, possible);
    if (possible(node) || (gate && flow.at(node) > 0)) inBlock = false;
    if (possible(node)) continue;
    // The body of an option that is never on offer goes with the option.
    if (gate?.option) inBlock = true;
    if (!isWritten(instruction)) continue;
    const cause = gate ?? causeOf(flow, node, possible, !inBlock || instruction.op === 'end');
    const because = cause?.why ? `: ${cause.why}.` : '.';
    if (instruction.op === 'end') {
      const message = `No reader reaches this ending${because}`;
      yield { code: 'unreachable-ending', scene, line, message, shutBy: cause?.spot };
    } else if (!inBlock) {
      const message = `No reader reaches this ${flow.at(node) === 0 ? 'scene' : 'line'}${because}`;
      yield { code: 'unreachable-line', scene, line, message, shutBy: cause?.spot };
    }
    inBlock = true;
  }
}

interface Gate {
  why: string;
  spot: Finding['shutBy'];
  option?: true;
}

/** The last place on the way to a node that readers may get to, and why they get no further. */
function gateOf(flow: Flow, node: number, possible: Reach['possible']): Gate | undefined {
  const befores = flow.predecessors[node]!.filter((before) => flow.instructions[before]!.op !== 'return');
  if (flow.instructions[node - 1]?.op === 'call') befores.push(node - 1);
  const before = befores.find(possible);
  if (before === undefined) return undefined;
  const instruction = flow.instructions[before]!;
  const spot = flow.spot(before);
  if (instruction.op === 'branch') {
    return { why: `${quoted(instruction.condition)} ${node === before + 1 ? 'never' : 'always'} holds`, spot };
  }
  if (instruction.op === 'call') return { why: `the call to "${instruction.place.scene}" never comes back`, spot };
  if (instruction.op !== 'choice') return { why: 'the line before it always fails', spot };
  const option = instruction.options[flow.onward[before]!.indexOf(node)];
  if (!option) return { why: 'the choice always has an option to show', spot };
  const why = `it lies behind an option that is never on offer`;
  return { why, spot: { ...spot, line: option.line }, option: true };
}

/** The nearest gate, going back through what is out of reach. */
function causeOf(flow: Flow, node: number, possible: Reach['possible'], wanted: boolean): Partial<Gate> | undefined {
  if (!wanted) return undefined;
  const behind = new Set([node]);
  for (const one of behind) {
    const gate = gateOf(flow, one, possible);
    if (gate) return gate;
    if (behind.size > MAX_TRACED) return undefined;
    for (const before of flow.predecessors[one]!) if (!possible(before)) behind.add(before);
  }
  return { why: 'nothing leads here' };
}

const MAX_TRACED = 2000;
const LEVELS = [
  ['?'],
  ['or'],
  ['and'],
  ['not'],
  ['==', '!=', '<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
  ['negate'],
];

function quoted(condition: Expression): string {
  return `"${written(condition, 0)}"`;
}

function written(expression: Expression, least: number): string {
  if (typeof expression !== 'object') return JSON.stringify(expression);
  if ('name' in expression) return expression.name;
  if ('place' in expression) return `${expression.op}(${expression.place})`;
  const { op, operands } = expression;
  const level = LEVELS.findIndex((operators) => operators.includes(op));
  if (level < 0) return `${op}(${operands.map((operand) => written(operand, 0)).join(', ')})`;
  const [a, b, c] = operands.map((operand, index) => written(operand, index === 0 && op !== '?' ? level : level + 1));
  const text =
    op === '?' ? `${a} ? ${b} : ${c}` : op === 'not' ? `not ${a}` : op === 'negate' ? `-${a}` : `${a} ${op} ${b}`;
  return level < least ? `(${text})` : text;
}
