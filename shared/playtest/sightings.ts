import { clip } from '../clip.ts';
import type { Program } from '../prover/route.ts';
import type { Said } from '../runtime/events.ts';
import type { Say } from '../runtime/program.ts';
import { plainText } from '../runtime/spans.ts';
import { countWords } from '../story/word-count.ts';
import type { Playtest } from './report.ts';
import { wording } from './wording.ts';

const RARE_SHARE = 0.05;
const MAX_RARE = 100;

export interface Sighting {
  readers: number;
  lastReader: number;
  /** As it was last shown. Counting words costs more than playing them, so it waits for the length to change. */
  length: number;
  words: number;
}

/** How many readers saw each line. */
export class Sightings {
  readonly #lines = new Map<Say, Sighting>();

  of({ say, spans }: Said): Sighting {
    let sighting = this.#lines.get(say);
    if (!sighting) this.#lines.set(say, (sighting = { readers: 0, lastReader: -1, length: 0, words: 0 }));
    let length = 0;
    for (const { text } of spans) length += text.length;
    if (length !== sighting.length) [sighting.length, sighting.words] = [length, countWords(plainText(spans))];
    return sighting;
  }

  summary({ scenes }: Program, runs: number): Pick<Playtest, 'rare' | 'rareTotal' | 'coverage'> {
    const rare: Playtest['rare'] = [];
    const coverage = { seen: 0, total: 0 };
    for (const { name, code } of scenes.values()) {
      let passage: Playtest['rare'][number] | undefined;
      for (const instruction of code) {
        if (instruction.op === 'goto' || instruction.op === 'choice') passage = undefined;
        if (instruction.op !== 'say') continue;
        const readers = this.#lines.get(instruction)?.readers ?? 0;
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
}
