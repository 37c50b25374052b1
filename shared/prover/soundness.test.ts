import { expect, test, vi } from 'vitest';
import { prove } from './prove.ts';
import { follow } from './route.ts';
import { bruteForce } from './testing/brute-force.ts';
import { CASES, faultsMarkedIn, scriptOf } from './testing/cases.ts';
import { judge } from './testing/judge.ts';
import { checkedProgram } from './testing/programs.ts';
import { shrink, smallStory } from './testing/small-stories.ts';
import { routeTo } from './witness/route-to.ts';

const MAX_STATES = 400;
const SECONDS = 5;

// Time passes only as the prover looks at the clock, so a proof gets as far on a busy machine as on an idle one.
let now = 0;
vi.stubGlobal('performance', { now: () => (now += 0.005) });

function examine(lines, seconds) {
  const program = checkedProgram(lines);
  if (!program) return undefined;
  const [truth, proof] = [bruteForce(program, MAX_STATES), prove(program, { seconds })];
  return { program, truth, proof, wrongs: judge(program, proof, truth) };
}

/** Fails with the smallest part of a story that is judged wrongly. */
function examineRandom(first, count, secondsFor) {
  return Array.from({ length: count }, (_, offset) => {
    const [lines, seconds] = [smallStory(first + offset), secondsFor(offset)];
    const { truth, proof, wrongs } = examine(lines, seconds);
    const smallest = wrongs.length > 0 ? shrink(lines, (part) => examine(part, seconds)?.wrongs.length > 0) : [];
    expect(wrongs, `Seed ${first + offset}:\n${smallest.join('\n')}\n`).toEqual([]);
    return { finite: truth.whole, complete: proof.complete };
  });
}

test('proofs of small random stories agree with brute force, and nearly all are complete', { timeout: 300_000 }, () => {
  const finite = examineRandom(0, 2000, () => 0.1).filter((story) => story.finite);
  expect(finite.length).toBeGreaterThan(1500);
  expect(finite.filter(({ complete }) => complete).length / finite.length).toBeGreaterThan(0.95);
});

test('a proof that runs out of time says nothing false', { timeout: 60_000 }, () => {
  const stories = examineRandom(10_000, 500, (offset) => (offset % 10) / 2000);
  expect(stories.some(({ complete }) => !complete)).toBe(true);
});

test('a route to a line arrives there with its condition true, and nearly every reachable line has one', () => {
  const positive = { op: '>', operands: [{ op: 'variable', name: 'n' }, 0] };
  let [asked, found, conditional] = [0, 0, 0];
  for (let seed = 20_000; seed < 20_300; seed++) {
    const program = checkedProgram(smallStory(seed));
    const places = [...bruteForce(program, MAX_STATES).reached].map((place) => {
      const [scene, at] = place.split('@');
      return { scene, at: Number(at), ...program.scenes.get(scene).code[at] };
    });
    const goal = places.findLast(({ op }) => op === 'say' || op === 'set');
    for (const condition of goal ? [undefined, positive] : []) {
      const route = routeTo(program, goal, condition, { work: 20_000 });
      if (!condition) asked++;
      if (!route) continue;
      const { frames, variables } = follow(program, route).interpreter.state;
      expect(frames.at(-1), `Seed ${seed}`).toMatchObject({ scene: goal.scene, at: goal.at });
      if (condition) expect(variables.get('n'), `Seed ${seed}`).toBeGreaterThan(0);
      if (condition) conditional++;
      else found++;
    }
  }
  expect(found / asked).toBeGreaterThan(0.98);
  expect(conditional).toBeGreaterThan(30);
}, 60_000);

test.each(Object.entries(CASES))('%s', { timeout: 30_000 }, (_, text) => {
  const lines = scriptOf(text);
  const { proof, wrongs } = examine(lines, SECONDS);
  const lineOf = ({ scene, line }) => lines.findIndex((one) => one.split('(')[0] === `scene ${scene}`) + line;
  const found = proof.findings.map((finding) => `${finding.code} at ${lines[lineOf(finding)].trim()}`);
  expect(found.toSorted()).toEqual(faultsMarkedIn(text).toSorted());
  expect(wrongs).toEqual([]);
  expect(proof.undecided).toEqual([]);
});

test('the judge notices each way in which a proof can be wrong', () => {
  const script = `
    scene start
      if random(1, 2) == 1
        > {1 / (random(1, 2) - 1)}
        end lucky
      if visits(start) > 1
        > Never.
      label round
      jump .round`;
  const { program, truth, proof, wrongs } = examine(scriptOf(script), SECONDS);
  const route = { choices: [], answers: [], draws: [], steps: 0 };
  const kindsWith = (change) => judge(program, { ...proof, ...change }, truth).map((wrong) => wrong.split(':')[0]);
  const adding = (code, line) => kindsWith({ findings: [...proof.findings, { code, scene: 'start', line, route }] });

  expect(wrongs).toEqual([]);
  expect(kindsWith({ findings: [] })).toEqual(['fault missed', 'endless loop missed', 'unreachable line missed']);
  expect(kindsWith({ endings: [] })).toEqual(['ending missed']);
  expect(kindsWith({ endings: [{ ...proof.endings[0], route }] })).toEqual(['route misses its ending']);
  expect(kindsWith({ unreachableScenes: ['start'] })).toEqual(['reachable scene called unreachable']);
  expect(adding('unreachable-ending', 3)).toEqual(['reachable line called unreachable']);
  expect(adding('no-options', 1)).toEqual(['route misses its fault']);
  expect(adding('endless-loop', 1)).toEqual(['loop has a way out']);
});
