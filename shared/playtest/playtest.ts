import type { Spot } from '../prover/proof.ts';
import type { Program } from '../prover/route.ts';
import { Readers, type Run } from './readers.ts';
import { UNNAMED, type Playtest, type Reading } from './report.ts';
import { PARTY, Sightings } from './sightings.ts';

export interface PlaytestOptions {
  runs: number;
  seed: number;
  /** No reader starts after so long. */
  seconds?: number;
  /** The share of the readers who are done. */
  onProgress?: (done: number) => void;
}

interface Arrivals extends Spot {
  title?: string;
  readers: { reader: number; words: number }[];
}

/** Sends random readers through a story. The same seed gives the same report. */
export function playtest(program: Program, { runs, seed, seconds = Infinity, onProgress }: PlaytestOptions): Playtest {
  const deadline = Date.now() + seconds * 1000;
  const [readers, sightings] = [new Readers(program, seed), new Sightings(program)];
  const endings = endingsOf(program);
  const troubles = new Map<string, Playtest['troubles'][number]>();
  let [done, lines] = [0, 0];

  do {
    // Parties start small, so that slow readers do not run far past the deadline.
    const party = Array.from({ length: Math.min(PARTY, done + 1, runs - done) }, (_, seat) => done + seat);
    for (const run of readers.read(party, sightings)) {
      const { outcome, scene, line, words } = run;
      lines += run.lines;
      if (outcome.type === 'end') {
        const name = outcome.name ?? UNNAMED;
        if (!endings.has(name)) endings.set(name, { scene, line, readers: [] });
        endings.get(name)!.readers.push({ reader: done, words });
      } else {
        addTrouble(troubles, run);
      }
      if (++done % Math.ceil(runs / 100) === 0) onProgress?.(done / runs);
    }
  } while (done < runs && Date.now() < deadline);

  const again = new Sightings(program);
  const byEnding = [...endings].map(([name, { readers: arrived, ...ending }]) => {
    arrived.sort((a, b) => a.words - b.words);
    const chosen = arrived.length > 0 ? [arrived[0]!, arrived[arrived.length >> 1]!, arrived.at(-1)!] : [];
    // Playing three readers again is cheaper than keeping every route.
    const [shortest, typical, longest] = readers
      .read(
        chosen.map(({ reader }) => reader),
        again,
      )
      .map(({ route }, at): Reading => ({ words: chosen[at]!.words, route }));
    const readings = shortest && { shortest, typical: typical!, longest: longest! };
    return { name, ...ending, readers: arrived.length, readings };
  });
  byEnding.sort((a, b) => b.readers - a.readers);
  return {
    runs: done,
    seed,
    lines,
    endings: Object.fromEntries(byEnding.flatMap(({ name, readers }) => (readers > 0 ? [[name, readers]] : []))),
    byEnding,
    troubles: [...troubles.values()].sort((a, b) => b.readers - a.readers),
    ...sightings.summary(done),
  };
}

function endingsOf({ scenes }: Program): Map<string, Arrivals> {
  const endings = new Map<string, Arrivals>();
  for (const { name: scene, code } of scenes.values()) {
    for (const end of code) {
      if (end.op !== 'end' || endings.has(end.name ?? UNNAMED)) continue;
      endings.set(end.name ?? UNNAMED, { scene, line: end.line, title: end.title, readers: [] });
    }
  }
  return endings;
}

function addTrouble(troubles: Map<string, Playtest['troubles'][number]>, { outcome, scene, line, route }: Run): void {
  const { code, message } =
    outcome.type === 'fault'
      ? outcome
      : {
          code: 'unfinished' as const,
          message:
            'Readers went round and round here with nothing new to read, and gave up. See that there is a way out.',
        };
  // Readers drop out of one loop at any of its lines.
  const key = `${code} ${scene} ${code === 'unfinished' || code === 'endless-loop' ? '' : line}`;
  const known = troubles.get(key);
  const shortest = known && known.route.steps <= route.steps ? known : { code, message, scene, line, route };
  troubles.set(key, { ...shortest, readers: (known?.readers ?? 0) + 1 });
}
