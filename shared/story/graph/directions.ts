import type { RouteStep, Turn } from '../../contract/graph.ts';
import type { CompiledScene } from '../../runtime/program.ts';
import { distancesTo, successors, type Leg } from '../compiler/routes.ts';
import { bareLine } from '../lines.ts';
import { optionText } from '../map.ts';
import type { Story } from '../story.ts';
import { textOf } from '../syntax/read-token.ts';
import { conditionOf } from './influence.ts';

/** What a reader must pick, and what must hold, to cross one scene of a route. */
export function directionsFor(story: Story, { scene, from, to }: Leg): RouteStep {
  const source = story.scene(scene.name)!;
  const { file, all, lines } = story.sections(source.file).find((section) => section.scene === source)!;
  const statements = new Map(all.map((statement) => [statement.line, statement]));
  const conditionAt = (line: number): string | undefined => {
    const condition = conditionOf(statements.get(line)!);
    return condition && textOf(condition, bareLine(lines[line]!));
  };

  const turns: Turn[] = [];
  // From the end, since a condition counts only if the next thing to do lies behind it.
  let [next, goal] = [to, to];
  for (const at of shortestPath(scene, from, to).reverse()) {
    const instruction = scene.code[at]!;
    if (instruction.op === 'choice') {
      const option = statements.get(instruction.options.find((each) => each.to === next)?.line ?? -1);
      if (option?.kind !== 'option') turns.push({ needs: 'no option left' });
      else turns.push({ pick: optionText(option, lines[option.line]!), needs: conditionAt(option.line) });
      goal = at;
    } else if (instruction.op === 'branch') {
      const holds = next === at + 1;
      if (!leadsTo(scene, holds ? instruction.otherwise : at + 1, goal, at)) {
        const condition = conditionAt(instruction.line)!;
        turns.push({ needs: holds ? condition : `not (${condition})` });
      }
    }
    next = at;
  }
  const { op, line } = scene.code[to]!;
  return { scene: scene.name, file, line: source.line + line + 1, turns: turns.reverse(), by: op as RouteStep['by'] };
}

/** Without its last instruction. */
function shortestPath(scene: CompiledScene, from: number, to: number): number[] {
  const distances = distancesTo(scene, to);
  const path: number[] = [];
  for (let at = from; at !== to;) {
    path.push(at);
    const nearer = distances.get(at)! - 1;
    at = successors(scene, at).find((next) => distances.get(next) === nearer)!;
  }
  return path;
}

function leadsTo(scene: CompiledScene, from: number, goal: number, avoided: number): boolean {
  const reached = new Set([from]);
  for (const at of reached) {
    if (at === goal) return true;
    if (at !== avoided) for (const next of successors(scene, at)) reached.add(next);
  }
  return false;
}
