import type { Expression } from '../../runtime/program.ts';
import { Flow } from '../flow.ts';
import type { Spot } from '../proof.ts';
import type { Program, Route } from '../route.ts';
import type { Budget, Goal } from './goal.ts';
import { Reader } from './reader.ts';
import { seek } from './search.ts';
import { tighten } from './shorten.ts';
import { routeOf } from './stop.ts';

/** Little, since a writer is waiting. */
const SHORTENING = 60_000;

const flows = new WeakMap<Program, Flow>();

/** How a reader gets to a line, with `condition` holding there. Undefined if no way was found within the budget. */
export function routeTo(
  program: Program,
  spot: Spot,
  condition: Expression | undefined,
  budget: Budget,
): Route | undefined {
  const flow = flows.get(program) ?? new Flow(program, budget.isOver);
  if (budget.isOver?.()) return undefined;
  flows.set(program, flow);
  const place = goalAt(flow, spot);
  if (!place || flow.start === undefined) return undefined;
  const goal = { ...place, condition };
  const reader = new Reader(flow);
  const found = seek(reader, goal, budget);
  return found && routeOf(tighten(reader, found, goal, { ...budget, work: SHORTENING }));
}

/** An option's line is reached when it is on offer. A line that runs nothing stands for the next one that does. */
function goalAt(flow: Flow, { scene, line }: Spot): Goal | undefined {
  const code = flow.program.scenes.get(scene)?.code ?? [];
  const places = code.flatMap((instruction, at): (Goal & { line: number })[] => {
    const node = flow.node(scene, at);
    if (instruction.op === 'goto') return [];
    const options = instruction.op === 'choice' ? instruction.options : [];
    return [...options.map(({ id, line }) => ({ node, option: id, line })), { node, line: instruction.line }];
  });
  places.sort((one, other) => one.line - other.line);
  return (
    places.find((place) => place.line >= line) ?? places.findLast(({ node }) => flow.instructions[node]!.op !== 'fail')
  );
}
