import { expect, test } from 'vitest';
import { Flow } from '../flow.ts';
import { follow } from '../route.ts';
import { bruteForce } from '../testing/brute-force.ts';
import { checkedProgram } from '../testing/programs.ts';
import { smallStory } from '../testing/small-stories.ts';
import { Coverage } from './coverage.ts';
import { shorten } from './shorten.ts';

function covered(seed) {
  const flow = new Flow(checkedProgram(smallStory(seed)));
  const coverage = new Coverage(flow);
  coverage.explore({ work: 30_000 });
  const nodes = [...flow.instructions.keys()].filter((node) => coverage.reached[node]);
  const offers = nodes.flatMap((node) =>
    (flow.instructions[node].options ?? []).map(({ id }) => ({ node, option: id })),
  );
  const goals = [
    ...nodes.map((node) => ({ node })),
    ...offers.filter(({ option }) => coverage.offered.has(option)),
    ...[...coverage.endings].map((node) => ({ node, outcome: 'end' })),
    ...coverage.allFaults.filter(({ fault }) => fault.code !== 'endless-loop').map(({ goal }) => goal),
  ];
  return { flow, coverage, goals };
}

function meets(flow, route, { node, option, outcome, line }) {
  const interpreter = follow(flow.program, route)?.interpreter;
  if (!interpreter || flow.current(interpreter.state) !== node) return false;
  const event = interpreter.step();
  if (option) return event.options.some(({ id }) => id === option);
  return !outcome || (event.type === outcome && event.line === line);
}

const SEEDS = [...Array(120).keys()];

test('every route replays, as found and when shortened', { timeout: 60_000 }, () => {
  for (const seed of SEEDS) {
    const { flow, coverage, goals } = covered(seed);
    const wrong = goals.filter((goal, index) => {
      const route = coverage.route(goal);
      const short = index % 3 === 0 ? shorten(flow, route, goal, { work: 3000 }) : route;
      return !meets(flow, route, goal) || !meets(flow, short, goal);
    });
    expect(wrong, `Seed ${seed}`).toEqual([]);
  }
});

test('it finds all that brute force finds in small stories', { timeout: 60_000 }, () => {
  for (const seed of SEEDS) {
    const { flow, coverage } = covered(seed);
    const truth = bruteForce(flow.program, 200);
    if (!truth.whole) continue;
    const nodes = [...flow.instructions.keys()].filter((node) => coverage.reached[node]);
    const faults = coverage.allFaults.map(({ fault: { code, scene, line } }) => `${code} ${scene}:${line}`);
    expect(new Set(nodes.map((node) => `${flow.scenes[node].name}@${flow.at(node)}`)), `Seed ${seed}`).toEqual(
      truth.reached,
    );
    expect(coverage.offered, `Seed ${seed}`).toEqual(truth.offered);
    expect(new Set(faults.filter((fault) => !fault.startsWith('endless'))), `Seed ${seed}`).toEqual(truth.faults);
  }
});

test('the same work gives the same routes', () => {
  const routes = ({ coverage, goals }) => goals.map((goal) => coverage.route(goal));
  for (const seed of SEEDS.slice(0, 10)) expect(routes(covered(seed))).toEqual(routes(covered(seed)));
});
