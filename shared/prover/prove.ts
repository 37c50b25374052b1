import { Refusal } from '../refusal.ts';
import { Bounds } from './abstract/bounds.ts';
import { Loops } from './abstract/loops.ts';
import { Questions } from './abstract/questions.ts';
import { Flow } from './flow.ts';
import { limitOf } from './limit.ts';
import type { Proof } from './proof.ts';
import { linesOf, report } from './report.ts';
import type { Program } from './route.ts';
import { Coverage } from './witness/coverage.ts';

export interface ProveOptions {
  /** How long it may take. What is open by then is undecided. */
  seconds: number;
  /** Whether memory is running short, which ends the search as time does. */
  isFull?: () => boolean;
  onProgress?: (lines: Proof['lines']) => void;
}

/** How many situations one search may visit, round by round. The last keeps memory under a gigabyte. */
const EFFORTS = [2000, 10_000, 50_000, 200_000, 500_000];
/** The share of a story that a spell of real play must newly reach to earn another. */
const WORTHWHILE_GAIN = 0.0005;
/** The shares of the time by which the search ends, and the shortening of routes. The rest is for replaying them. */
const [SEARCH_SHARE, TIDYING_SHARE] = [0.85, 0.95];

/** Closes in from both sides: real routes show what readers can do, and ranges of values rule out what they cannot. */
export function prove(program: Program, { seconds, isFull, onProgress }: ProveOptions): Proof {
  const isOver = limitOf(seconds * SEARCH_SHARE, isFull);
  const tidying = { work: 50_000, isOver: limitOf(seconds * TIDYING_SHARE, isFull) };
  const flow = new Flow(program, isOver);
  if (flow.start === undefined)
    throw new Refusal('The story has no scene to start at. Choose one, then prove it again.');
  const bounds = new Bounds(flow, isOver);
  if (!bounds.settle()) return unproved(flow);

  const coverage = new Coverage(flow);
  const questions = new Questions(bounds, coverage);
  const loops = new Loops(bounds, coverage);
  function progress(): number {
    const lines = linesOf(flow, (node) => coverage.reached[node] === 1 || !questions.isPossible(node));
    onProgress?.(lines);
    return lines.decided;
  }

  /** Real play settles a question far more cheaply than an inquiry does, so it goes on for as long as it pays. */
  function play(effort: number): void {
    const work = effort * (2 + flow.size / 30);
    for (let decided = progress(), lean = 0; lean < 2 && !isOver();) {
      coverage.explore({ work, isOver }, questions.isPossible);
      const before = decided;
      decided = progress();
      lean = decided - before > flow.size * WORTHWHILE_GAIN ? 0 : lean + 1;
    }
  }

  // One look clears most loops, and must not wait behind a search that may take all the time.
  loops.pursue({ work: 0, isOver });
  for (const effort of EFFORTS) {
    const budget = { work: effort + flow.size / 2, isOver };
    play(effort);
    loops.pursue(budget);
    const tried = new Set<string>();
    for (let settled = true; settled && !isOver();) {
      settled = false;
      for (const question of questions.open()) {
        const key = JSON.stringify(question);
        if (tried.has(key) || isOver()) continue;
        tried.add(key);
        if (questions.pursue(question, budget)) settled = true;
      }
      progress();
    }
    if (isOver() || questions.open().length + loops.doubts.length === 0) break;
  }
  return report({ flow, coverage, questions, loops }, tidying);
}

function unproved(flow: Flow): Proof {
  const undecided = [...flow.program.scenes.keys()].map((scene) => ({
    scene,
    line: 0,
    question: 'unreachable-line' as const,
  }));
  const lines = linesOf(flow, () => false);
  return { complete: false, findings: [], endings: [], undecided, unreachableScenes: [], lines };
}
