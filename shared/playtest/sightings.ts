import { clip } from '../clip.ts';
import type { Program } from '../prover/route.ts';
import type { Said } from '../runtime/events.ts';
import type { Say } from '../runtime/program.ts';
import { plainText } from '../runtime/spans.ts';
import type { Frame } from '../runtime/state.ts';
import { countWords } from '../story/word-count.ts';
import type { Playtest } from './report.ts';
import { wording } from './wording.ts';

const RARE_SHARE = 0.05;
const MAX_RARE = 100;

/** What is noted of each instruction. Side by side in one list, a scene's notes are near at hand as it is played. */
const [READERS, LAST_PARTY, SEATS, LENGTH, WORDS, NOTES] = [0, 1, 2, 3, 4, 5];
/** How many may read at once: each has a bit of `SEATS`. */
export const PARTY = 32;

/** How many readers saw each line. */
export class Sightings {
  /** Of the line that was noted last. */
  words = 0;
  readonly #program: Program;
  readonly #scenes = new Map<string, Int32Array>();
  /** By the length of a line that varies. Counting words costs more than playing them. */
  readonly #counts = new Map<Say, Map<number, number>>();
  #party = 0;
  #scene = '';
  #notes: Int32Array = new Int32Array();

  constructor(program: Program) {
    this.#program = program;
  }

  /** The seats go to new readers. */
  welcome(): void {
    this.#party++;
  }

  /** Notes the line that a frame has just passed, and tells whether it is new to the reader in this seat. */
  note({ scene, at }: Frame, said: Said, seat: number): boolean {
    if (scene !== this.#scene) [this.#scene, this.#notes] = [scene, this.#notesOf(scene)];
    const notes = this.#notes;
    const first = (at - 1) * NOTES;
    let length = 0;
    for (const { text } of said.spans) length += text.length;
    if (length !== notes[first + LENGTH]) {
      notes[first + WORDS] = notes[first + LENGTH] ? this.#recount(said, length) : countWords(plainText(said.spans));
      notes[first + LENGTH] = length;
    }
    this.words = notes[first + WORDS]!;
    const seats = notes[first + LAST_PARTY] === this.#party ? notes[first + SEATS]! : 0;
    if (seats & (1 << seat)) return false;
    notes[first + LAST_PARTY] = this.#party;
    notes[first + SEATS] = seats | (1 << seat);
    notes[first + READERS]!++;
    return true;
  }

  summary(runs: number): Pick<Playtest, 'rare' | 'rareTotal' | 'coverage'> {
    const rare: Playtest['rare'] = [];
    const coverage = { seen: 0, total: 0 };
    for (const { name, code } of this.#program.scenes.values()) {
      let passage: Playtest['rare'][number] | undefined;
      for (const [at, instruction] of code.entries()) {
        if (instruction.op === 'goto' || instruction.op === 'choice') passage = undefined;
        if (instruction.op !== 'say') continue;
        const readers = this.#scenes.get(name)?.[at * NOTES + READERS] ?? 0;
        coverage.total++;
        if (readers > 0) coverage.seen++;
        if (readers >= runs * RARE_SHARE) passage = undefined;
        else if (passage?.readers === readers) passage.lines++;
        else {
          passage = {
            scene: name,
            line: instruction.line,
            text: clip(wording(instruction.prose), 100),
            lines: 1,
            readers,
          };
          rare.push(passage);
        }
      }
    }
    return { rare: rare.sort((a, b) => a.readers - b.readers).slice(0, MAX_RARE), rareTotal: rare.length, coverage };
  }

  #notesOf(scene: string): Int32Array {
    let notes = this.#scenes.get(scene);
    if (!notes) this.#scenes.set(scene, (notes = new Int32Array(this.#program.scenes.get(scene)!.code.length * NOTES)));
    return notes;
  }

  #recount({ say, spans }: Said, length: number): number {
    let counts = this.#counts.get(say);
    if (!counts) this.#counts.set(say, (counts = new Map()));
    if (!counts.has(length)) counts.set(length, countWords(plainText(spans)));
    return counts.get(length)!;
  }
}
