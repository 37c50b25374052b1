// Plays an ink story at random, and prints what it met and how long the playing took.
import { readFileSync } from 'node:fs';
import { Compiler } from 'inkjs/full';
import { seeded } from '../../shared/prover/testing/dice.ts';

export interface InkReadings {
  milliseconds: number;
  lines: number;
  /** The scenes of the planted errors that a reader walked into. */
  exposed: string[];
}

const [file, runs, seed, ...errors] = process.argv.slice(2);
const story = new Compiler(readFileSync(file!, 'utf8')).Compile();
const { below } = seeded(Number(seed));
const openings = new Set(errors.map((scene) => `${scene}.\n`));
const exposed = new Set<string>();
let lines = 0;

function read(): void {
  story.ResetState();
  while (story.canContinue) {
    const line = story.Continue()!;
    if (line.trim()) lines++;
    // Entering the scene counts, so the peer is not asked to notice what is wrong there.
    if (openings.has(line)) return void exposed.add(line.slice(0, -2));
    if (!story.canContinue && story.currentChoices.length > 0)
      story.ChooseChoiceIndex(below(story.currentChoices.length));
  }
}

const started = performance.now();
for (let run = 0; run < Number(runs); run++) read();
const readings: InkReadings = { milliseconds: performance.now() - started, lines, exposed: [...exposed] };
console.log(JSON.stringify(readings));
