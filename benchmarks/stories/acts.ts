import { Pen, WORDS_A_SCENE } from './pen.ts';
import type { Beat, Option, Plot, Scene } from './plot.ts';
import { not, type Term, type Values } from './terms.ts';

const FLAGS = 60;
const COUNTERS = ['trust', 'courage', 'money', 'suspicion', 'health'];
const BRANCHES = 3;
/** An opening, two scenes on each branch, a hub and a close. */
const SCENES_AN_ACT = 3 + 2 * BRANCHES;
const ASIDES = 3;
const ENDINGS = 5;

/** A story shaped like a real one: acts that branch and rejoin, hubs of `once` options, 60 flags and 5 counters. */
export function acts(words: number, seed: number): Plot {
  const pen = new Pen(seed);
  const { below, pick } = pen.dice;
  const count = Math.max(2, Math.round(words / WORDS_A_SCENE / SCENES_AN_ACT));
  const variables: Values = new Map(COUNTERS.map((name) => [name, 0]));
  /** What a careless reader has by now. A writer sets thresholds near it. */
  const usual = new Map(COUNTERS.map((name) => [name, 0]));
  const toSet = Array.from({ length: count }, (): string[] => []);
  const toRead = Array.from({ length: count }, (): string[] => []);
  for (let number = 0; number < FLAGS; number++) {
    const [flag, act] = [`flag_${number}`, Math.floor((number * (count - 1)) / FLAGS)];
    const later = (reach: number): number => act + 1 + below(Math.min(reach, count - act - 1));
    variables.set(flag, false);
    toSet[act]!.push(flag);
    if (below(4) === 0) toSet[later(count)]!.push(flag);
    // One read in three may be anywhere in the rest of the story.
    for (let reads = 2 + below(4); reads > 0; reads--) toRead[later(below(3) ? 2 : count)]!.push(flag);
  }

  /** `share` is the chance that a reader comes by. */
  function nudge(share: number): Beat[] {
    if (below(2)) return [];
    const [variable, by] = [pick(COUNTERS), 1 + below(2)];
    const falls = ['money', 'health', 'trust'].includes(variable) && below(3) === 0;
    usual.set(variable, usual.get(variable)! + share * (falls ? -by : by));
    return [{ kind: 'set', variable, to: [variable, falls ? '-' : '+', by] }];
  }
  function threshold(): Term {
    const counter = pick(COUNTERS);
    return [counter, below(3) ? '>=' : '<', Math.max(1, Math.round((usual.get(counter)! * (7 + below(7))) / 10))];
  }
  function condition(flags: string[]): Term {
    const test = (): Term => (flags.length === 0 ? threshold() : below(4) ? flags.pop()! : not(flags.pop()!));
    return below(3) ? test() : [test(), below(4) ? 'and' : 'or', test()];
  }
  const option = (...beats: Beat[]): Option => ({ text: pen.option(), beats: [pen.line(), ...beats] });
  const jump = (scene: string): Beat => ({ kind: 'jump', scene });
  const fork = (condition: Term, ...beats: Beat[]): Beat => ({
    kind: 'if',
    condition,
    beats: [pen.line(), ...beats],
    otherwise: [pen.line()],
  });
  let scenesWritten = 0;
  function scene(name: string, ...beats: Beat[]): Scene {
    const due = (words * ++scenesWritten) / (count * SCENES_AN_ACT + ASIDES + 1);
    const lines = [pen.line()];
    while (pen.written < due) lines.push(pen.line());
    return { name, synopsis: pen.run(8), beats: [...lines, ...beats] };
  }

  function act(number: number): Scene[] {
    const name = (part: string): string => `act_${number}_${part}`;
    const reads = toRead[number]!;
    const options: Option[] = [];
    function talk(share: number): Beat[] {
      const offered = Array.from({ length: 2 + below(2) }, () => option(...nudge(share / 2.5)));
      if (offered[2]) offered[2].guard = condition(reads);
      options.push(...offered);
      const aside: Beat[] = below(12) ? [] : [{ kind: 'call', scene: `aside_${below(ASIDES)}` }];
      return [...(below(2) ? [fork(condition(reads))] : []), { kind: 'choice', options: offered }, ...aside];
    }
    const ways = Array.from({ length: BRANCHES }, (_, way) => option(jump(name(`way_${way}`))));
    if (number > 0 && below(2)) ways.at(-1)!.guard = condition(reads);
    const scenes = [scene(name('opening'), ...talk(1), pen.line(), { kind: 'choice', options: ways })];
    for (const way of ways.keys()) {
      scenes.push(scene(name(`way_${way}`), ...talk(1 / BRANCHES), jump(name(`way_${way}_on`))));
      scenes.push(scene(name(`way_${way}_on`), ...talk(1 / BRANCHES), jump(name('hub'))));
    }
    const topics = Array.from({ length: 4 + below(5) }, () => ({
      ...option(pen.line(), pen.line(), ...nudge(0.5)),
      once: true,
      guard: below(4) ? undefined : condition(reads),
    }));
    const hub: Beat = { kind: 'choice', options: [...topics, option(jump(name('close')))] };
    scenes.push({ name: name('hub'), synopsis: pen.run(8), beats: [pen.line(), hub, jump(name('hub'))] });
    scenesWritten++;

    const close = talk(1);
    while (reads.length > 0) close.push(fork(condition(reads), ...nudge(0.3)));
    if (number < ASIDES || number === count - 1) {
      for (let aside = number; aside < (number < count - 1 ? number + 1 : ASIDES); aside++)
        close.push({ kind: 'call', scene: `aside_${aside}` });
    }
    scenes.push(scene(name('close'), ...close, jump(number + 1 < count ? `act_${number + 1}_opening` : 'finale')));
    for (const variable of toSet[number]!)
      pick([...options, ...topics, ...ways]).beats.unshift({ kind: 'set', variable, to: true });
    return scenes;
  }

  const chapters = Array.from({ length: count }, (_, number) => act(number));
  const endings = Array.from({ length: ENDINGS }, (_, number) => ({
    ...option({ kind: 'end', name: `ending_${number}` }),
    guard: condition([`flag_${below(FLAGS)}`]),
  }));
  chapters.push([
    scene('finale', { kind: 'choice', options: [option(), ...endings] }, { kind: 'end', name: 'home' }),
    ...Array.from({ length: ASIDES }, (_, number) =>
      scene(`aside_${number}`, fork([COUNTERS[number]!, '>=', 3]), fork([COUNTERS.at(-1 - number)!, '>=', 2]), {
        kind: 'return',
      }),
    ),
  ]);
  return { variables, chapters, assets: new Set() };
}
