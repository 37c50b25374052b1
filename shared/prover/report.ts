import type { Loops } from './abstract/loops.ts';
import type { Question } from './abstract/inquiry.ts';
import type { Questions } from './abstract/questions.ts';
import type { Flow } from './flow.ts';
import type { Proof, ProofCode, Spot } from './proof.ts';
import { follow, type Route } from './route.ts';
import { isWritten, warningsOf } from './warnings.ts';
import type { Coverage } from './witness/coverage.ts';
import type { Budget, Goal } from './witness/goal.ts';
import { shorten } from './witness/shorten.ts';

const TRAPPED = 'A reader can be trapped in this loop, with no way to any ending. Give it a way out.';

export interface Knowledge {
  flow: Flow;
  coverage: Coverage;
  questions: Questions;
  loops: Loops;
}

export function linesOf(flow: Flow, isDecided: (node: number) => boolean): Proof['lines'] {
  const lines = { decided: 0, total: 0 };
  for (const [node, instruction] of flow.instructions.entries()) {
    if (!isWritten(instruction)) continue;
    lines.total++;
    if (isDecided(node)) lines.decided++;
  }
  return lines;
}

/** Puts what is known in a writer's terms. `tidying` is the budget for shortening each route. */
export function report({ flow, coverage, questions, loops }: Knowledge, tidying: Budget): Proof {
  const reached = (node: number): boolean => coverage.reached[node] === 1;
  const possible = questions.isPossible;
  const lines = linesOf(flow, (node) => reached(node) || !possible(node));
  const proof: Proof = { complete: false, findings: [], endings: [], undecided: [], unreachableScenes: [], lines };
  const { findings, endings, undecided } = proof;

  const sighted: Goal[] = [
    ...coverage.allFaults.flatMap(({ goal, fault }) => (fault.code === 'endless-loop' ? [] : goal)),
    ...[...coverage.endings].map((node) => ({ node, outcome: 'end' as const })),
  ];
  const outcomes = [...sighted.map((goal) => ({ question: goal, route: coverage.route(goal) })), ...questions.found()];
  for (const { question, route: long } of outcomes) {
    const tries = long ? [shorten(flow, long, question, tidying), long] : [];
    const told = tries.some((route) => tell(proof, flow, question, route));
    if (!told) undecided.push(doubtOf(flow, question));
  }
  for (const { nodes, goal, route } of loops.traps) {
    const short = shorten(flow, route, goal, tidying);
    const state = follow(flow.program, short)?.interpreter.state;
    const best = state && goal.holds!(state) ? short : route;
    findings.push({ code: 'endless-loop', ...headOf(flow, nodes), message: TRAPPED, route: best });
  }
  findings.push(...warningsOf(flow, { reached, possible, mayOffer: (node, id) => questions.mayOffer(node, id) }));
  undecided.push(
    ...questions.open().map((question) => doubtOf(flow, question)),
    ...loops.doubts.map(({ nodes }) => ({ ...headOf(flow, nodes), question: 'endless-loop' as const })),
  );

  const inOrder = (a: Spot, b: Spot): number => flow.node(a.scene, 0) - flow.node(b.scene, 0) || a.line - b.line;
  const once = <T extends Spot>(items: T[], kind: (item: T) => string): T[] =>
    [...Map.groupBy(items, (item) => `${kind(item)} ${item.line} ${item.scene}`).values()]
      .map(([first]) => first!)
      .sort(inOrder);
  return {
    complete: undecided.length === 0,
    findings: once(findings, ({ code }) => code),
    endings: once(endings, () => ''),
    undecided: once(undecided, ({ question }) => question),
    unreachableScenes: [...flow.program.scenes.values()]
      .filter(({ name, code }) => !code.some((_, at) => possible(flow.node(name, at))))
      .map(({ name }) => name),
    lines,
  };
}

/** Adds the fault or ending that a route leads to on the real interpreter. False if it does not. */
function tell({ findings, endings }: Proof, flow: Flow, goal: Goal, route: Route): boolean {
  const interpreter = follow(flow.program, route)?.interpreter;
  const event = interpreter && flow.current(interpreter.state) === goal.node ? interpreter.step() : undefined;
  if (event?.type === 'end' && goal.outcome === 'end') {
    endings.push({ ...flow.spot(goal.node), name: event.name, title: event.title, route });
  } else if (event?.type === 'fault' && event.line === (goal.line ?? event.line)) {
    findings.push({ code: event.code, scene: event.scene, line: event.line, message: event.message, route });
  } else return false;
  return true;
}

function doubtOf(flow: Flow, { node, option, outcome, code, line }: Question): Spot & { question: ProofCode } {
  const instruction = flow.instructions[node]!;
  const spot = flow.spot(node);
  if (outcome === 'fault') return { ...spot, line: line ?? spot.line, question: code ?? 'runtime-error' };
  const offer = instruction.op === 'choice' && instruction.options.find(({ id }) => id === option);
  if (offer) return { ...spot, line: offer.line, question: 'impossible-option' };
  return { ...spot, question: outcome || instruction.op === 'end' ? 'unreachable-ending' : 'unreachable-line' };
}

/** The first label or scene that a loop jumps to. */
function headOf(flow: Flow, nodes: number[]): Spot {
  const heads = nodes.flatMap((node) => (flow.instructions[node]!.op === 'jump' ? (flow.destination(node) ?? []) : []));
  return flow.spot((heads.length > 0 ? heads : nodes).reduce((a, b) => Math.min(a, b)));
}
