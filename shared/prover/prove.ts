import { Refusal } from '../refusal.ts';
import { Bounds } from './abstract/bounds.ts';
import { Loops } from './abstract/loops.ts';
import { Questions } from './abstract/questions.ts';
import { Flow } from './flow.ts';
import type { Proof } from './proof.ts';
import { linesOf, report } from './report.ts';
import type { Program } from './route.ts';
import { Coverage } from './witness/coverage.ts';

export interface ProveOptions {
  /** How long it may take. What is open by then is undecided. */
  seconds: number;
  onProgress?: (lines: Proof['lines']) => void;
}

/** How many situations one search may visit, round by round. The last keeps memory under a gigabyte. */
const EFFORTS = [2000, 10_000, 50_000, 200_000, 500_000];
/** The share of a story that a spell of real play must newly reach to earn another. */
const WORTHWHILE_GAIN = 0.0005;
/** The rest of the time is for shortening and replaying routes. */
const SEARCH_SHARE = 0.85;

/** Closes in from both sides: real routes show what readers can do, and ranges of values rule out what they cannot. */
export function prove(program: Program, { seconds, onProgress }: ProveOptions): Proof {
  const began = performance.now();
  const deadline = began + seconds * 1000 * SEARCH_SHARE;
  const inTime = (): boolean => performance.now() < deadline;
  const flow = new Flow(program);
  if (flow.start === undefined)
    throw new Refusal('The story has no scene to start at. Choose one, then prove it again.');
  const bounds = new Bounds(flow);
  if (!bounds.settle(deadline)) return unproved(flow);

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
    for (let decided = progress(), lean = 0; lean < 2 && inTime();) {
      coverage.explore({ work, deadline }, questions.isPossible);
      const before = decided;
      decided = progress();
      lean = decided - before > flow.size * WORTHWHILE_GAIN ? 0 : lean + 1;
    }
  }

  // One look clears most loops, and must not wait behind a search that may take all the time.
  loops.pursue({ work: 0, deadline });
  for (const effort of EFFORTS) {
    const budget = { work: effort + flow.size / 2, deadline };
    play(effort);
    loops.pursue(budget);
    const tried = new Set<string>();
    for (let settled = true; settled && inTime();) {
      settled = false;
      for (const question of questions.open()) {
        const key = JSON.stringify(question);
        if (tried.has(key) || !inTime()) continue;
        tried.add(key);
        if (questions.pursue(question, budget)) settled = true;
      }
      progress();
    }
    if (!inTime() || questions.open().length + loops.doubts.length === 0) break;
  }
  return report({ flow, coverage, questions, loops }, { work: 50_000, deadline: began + seconds * 950 });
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
