import type { Spot } from '../prover/proof.ts';
import type { Program, Route } from '../prover/route.ts';
import type { Ending, Fault } from '../runtime/events.ts';
import { Interpreter } from '../runtime/interpreter.ts';
import { MAX_SILENT_STEPS } from '../runtime/limits.ts';
import { hasText } from '../runtime/spans.ts';
import { roll, startState } from '../runtime/state.ts';
import { likelyAnswers } from './likely-answers.ts';
import type { Sightings } from './sightings.ts';

/** A reader gives up after so many lines, choices and questions without a new line, or sooner if each is much work. */
const MAX_REPEATS = 10_000;
/** So many of those stay in their route, to show the loop. */
const KEPT_REPEATS = 10;
/** A silent loop that one reader has shown to be endless gets only so many steps from the others. */
const SHORT_PATIENCE = 10_000;
const STEPS_A_TURN = 500;

export interface Run extends Spot {
  outcome: Ending | Fault | { type: 'unfinished' };
  lines: number;
  words: number;
  route: Route;
}

/** First-time readers who pick, draw and answer at random. A reader's number and the seed decide all that they do. */
export class Readers {
  readonly #program: Program;
  readonly #seed: number;
  readonly #endless = new Set<string>();
  #answers: string[] | undefined;

  constructor(program: Program, seed: number) {
    this.#program = program;
    this.#seed = seed;
  }

  /** Up to `PARTY` readers take turns, since a passage that was just played is still in the processor's cache. */
  read(numbers: number[], sightings: Sightings): Run[] {
    sightings.welcome();
    const runs: Run[] = [];
    const underWay = new Map(numbers.map((reader, seat) => [seat, this.#reading(reader, seat, sightings)]));
    while (underWay.size > 0) {
      for (const [seat, reading] of underWay) {
        const { value: run } = reading.next();
        if (!run) continue;
        runs[seat] = run;
        underWay.delete(seat);
      }
    }
    return runs;
  }

  *#reading(reader: number, seat: number, sightings: Sightings): Generator<undefined, Run> {
    const { header, scenes } = this.#program;
    const state = startState(header.start, this.#seedOf(reader));
    const interpreter = new Interpreter(header, (name) => scenes.get(name) ?? null, state);
    interpreter.patience = SHORT_PATIENCE;
    const [choices, answers, draws]: [number[], string[], number[]] = [[], [], []];
    let [lines, words, repeats] = [0, 0, 0];
    let suspect = '';
    let intoLoop = { choices: 0, answers: 0, draws: 0, steps: 0 };
    // How far the route had come at the last thing seen, which is where it is cut if a silent loop follows.
    let [seenSteps, seenDraws] = [0, 0];

    function finish(outcome: Run['outcome'], steps: number): Run {
      const { scene, line } = outcome.type === 'fault' ? outcome : interpreter.fault('');
      return { outcome, scene, line, lines, words, route: { choices, answers, draws, steps } };
    }

    for (let steps = 0, refused = 0, turnEnds = STEPS_A_TURN; ; steps++) {
      const event = interpreter.step();
      if (!event) continue;
      let isNew = false;
      switch (event.type) {
        case 'say':
          isNew = sightings.note(state.frames.at(-1)!, event, seat);
          if (sightings.words > 0 || hasText(event.spans)) lines++;
          words += sightings.words;
          break;
        case 'choice':
          choices.push(roll(state, 1, event.options.length));
          interpreter.pick(event.options[choices.at(-1)! - 1]!.id);
          break;
        case 'ask':
          this.#answers ??= likelyAnswers(this.#program);
          answers.push(this.#answers[roll(state, 0, this.#answers.length - 1)]!);
          interpreter.reply(answers.at(-1)!);
          break;
        case 'random':
          draws.push(roll(state, event.low, event.high));
          interpreter.draw(draws.at(-1)!);
          continue;
        case 'end':
          return finish(event, steps - refused);
        case 'fault':
          if (event.code !== 'endless-loop') return finish(event, steps - refused);
          if (interpreter.patience === SHORT_PATIENCE) suspect = `${event.scene} ${event.line}`;
          else this.#endless.add(suspect);
          if (this.#endless.has(suspect)) {
            draws.length = seenDraws;
            return finish(event, seenSteps);
          }
          interpreter.patience = MAX_SILENT_STEPS;
          refused++;
          continue;
        default:
          continue;
      }
      interpreter.patience = SHORT_PATIENCE;
      repeats = isNew ? 0 : repeats + 1;
      seenSteps = steps + 1 - refused;
      seenDraws = draws.length;
      if (repeats === KEPT_REPEATS)
        intoLoop = { choices: choices.length, answers: answers.length, draws: seenDraws, steps: seenSteps };
      if (repeats > MAX_REPEATS || (repeats > KEPT_REPEATS && steps - intoLoop.steps > MAX_SILENT_STEPS)) {
        [choices.length, answers.length, draws.length] = [intoLoop.choices, intoLoop.answers, intoLoop.draws];
        return finish({ type: 'unfinished' }, intoLoop.steps);
      }
      if (steps < turnEnds) continue;
      turnEnds += STEPS_A_TURN;
      yield;
    }
  }

  /** Scrambled twice, so that neither neighbouring readers nor neighbouring seeds share their dice. */
  #seedOf(reader: number): number {
    const dice = startState('', this.#seed);
    dice.seed = roll(dice, 0, 2 ** 32 - 1) + reader;
    return roll(dice, 0, 2 ** 32 - 1);
  }
}
