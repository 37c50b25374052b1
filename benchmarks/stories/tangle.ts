import { Pen, WORDS_A_SCENE } from './pen.ts';
import type { Beat, Option, Plot, Scene } from './plot.ts';
import type { Term } from './terms.ts';

const COUNTERS = Array.from({ length: 60 }, (_, number) => `count_${number}`);
const SCENES_A_CHAPTER = 35;

/**
 * A random story whose 60 counters rise, fall, are compared with each other and feed each other. Its conditions are
 * drawn blindly, so some hold rarely and some never.
 */
export function tangle(words: number, seed: number): Plot {
  const pen = new Pen(seed);
  const { below, pick } = pen.dice;
  const total = Math.max(2, Math.round(words / WORDS_A_SCENE));
  const read = new Set<string>();
  function counter(): string {
    const name = pick(COUNTERS);
    read.add(name);
    return name;
  }

  function change(): Beat {
    const [variable, roll] = [pick(COUNTERS), below(10)];
    const to: Term = roll === 0 ? [counter(), '+', 1] : [variable, roll < 4 ? '-' : '+', 1 + below(3)];
    return { kind: 'set', variable, to };
  }
  function test(): Term {
    const [roll, operator] = [below(10), pick(['>=', '>', '<', '<='] as const)];
    if (roll < 4) return [counter(), operator, below(9)];
    if (roll < 7) return [counter(), operator, counter()];
    return roll < 9 ? [[counter(), '+', counter()], operator, below(12)] : [counter(), '==', below(5)];
  }
  const condition = (): Term => (below(3) ? test() : [test(), below(4) ? 'and' : 'or', test()]);

  function option(rank: number, number: number): Option {
    const beats = [pen.line(), change(), ...(below(2) ? [change()] : [])];
    const later = number + 2 + below(3);
    if (rank > 0 && later < total && below(6) === 0) beats.push({ kind: 'jump', scene: `scene_${later}` });
    return { text: pen.option(), guard: rank > 0 && below(2) ? condition() : undefined, beats };
  }
  function beat(number: number): Beat {
    const roll = below(8);
    if (roll === 0)
      return { kind: 'choice', options: Array.from({ length: 2 + below(3) }, (_, rank) => option(rank, number)) };
    if (roll > 1) return pen.line();
    return { kind: 'if', condition: condition(), beats: [pen.line(), change()], otherwise: [pen.line()] };
  }

  const chapters: Scene[][] = [];
  for (let number = 0; number < total; number++) {
    const beats = [pen.line()];
    while (pen.written < (words * (number + 1)) / total) beats.push(beat(number));
    if (number + 1 < total) beats.push({ kind: 'jump', scene: `scene_${number + 1}` });
    if (number % SCENES_A_CHAPTER === 0) chapters.push([]);
    chapters.at(-1)!.push({ name: `scene_${number}`, synopsis: pen.run(8), beats });
  }
  // The last line shows what nothing has read, so that no variable is unused.
  const phrases = [{ words: 'Done' }, ...COUNTERS.filter((name) => !read.has(name)).map((variable) => ({ variable }))];
  chapters.at(-1)!.at(-1)!.beats.push({ kind: 'line', phrases }, { kind: 'end', name: 'home' });
  return { variables: new Map(COUNTERS.map((name) => [name, 0])), chapters, assets: new Set() };
}
