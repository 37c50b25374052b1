// A story in neither language, so that both are written from the very same one.

export type Phrase = { words: string; style?: 'b' | 'i' } | { variable: string };

export type Beat =
  | { kind: 'line'; speaker?: string; phrases: Phrase[] }
  | { kind: 'staging'; statement: string }
  | { kind: 'count' | 'flag'; variable: string }
  | { kind: 'choice'; options: { text: string; guard?: string; beats: Beat[] }[] }
  | { kind: 'if'; condition: string; beats: Beat[]; otherwise: Beat[] }
  | { kind: 'jump' | 'call'; scene: string }
  | { kind: 'return' }
  | { kind: 'end'; name: string };

export interface Scene {
  name: string;
  synopsis: string;
  beats: Beat[];
}

export interface Plot {
  variables: Map<string, number | boolean>;
  chapters: Scene[][];
  assets: Set<string>;
}

export const CAST = ['mira', 'tomas', 'ines', 'oskar', 'leila', 'bram', 'noor', 'edda'];
const POSES = ['calm', 'smile', 'worried', 'angry'];
const WORDS =
  `the the the a a and and of to to in I I you you it was that she he we they not but with for on at had said
  never always again only still would could know think remember wait leave promise harbour letter window morning lantern
  station winter garden river bridge mother stranger answer silence road door rain light quiet cold late small old strange
  careful honest tomorrow yesterday perhaps nothing everything café naïve isn't don't before after under behind`.split(
    /\s+/,
  );
const WORDS_A_SCENE = 285;
const SCENES_A_CHAPTER = 35;

/** A whole number from 0 up to `limit`, from a linear congruential sequence. */
export function seeded(seed: number): (limit: number) => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** Every scene leads on to the next or a later one, and each chapter closes with an aside that others call. */
export function plot(words: number, seed: number, leastAssets = 0): Plot {
  const below = seeded(seed);
  const pick = <T>(items: T[]): T => items[below(items.length)]!;
  const total = Math.max(2, Math.round(words / WORDS_A_SCENE));
  const variables: Plot['variables'] = new Map();
  const assets = new Set<string>();
  let written = 0;

  const run = (length: number): string => Array.from({ length }, () => pick(WORDS)).join(' ');
  function sentence(length: number): string {
    written += length;
    return run(length).replace(/^./, (letter) => letter.toUpperCase());
  }
  function variable(kind: 'count' | 'flag'): string {
    const name = `${kind}_${below(Math.ceil(total / 20))}`;
    variables.set(name, kind === 'count' ? 0 : false);
    return name;
  }
  // Only what a condition has read is ever set, so that no variable is unused.
  function change(): Beat[] {
    if (variables.size === 0) return [];
    const name = pick([...variables.keys()]);
    return [{ kind: variables.get(name) === 0 ? 'count' : 'flag', variable: name }];
  }
  const condition = (): string =>
    below(2) ? `${variable('count')} >= ${1 + below(4)}` : `not ${variable('flag')} and ${variable('count')} < 9`;
  function line(): Beat {
    const phrases: Phrase[] = [{ words: sentence(3 + below(16)) }];
    if (below(10) === 0) phrases.push({ words: sentence(2).toLowerCase(), style: pick(['b', 'i'] as const) });
    if (below(30) === 0) phrases.push({ variable: variable('count') });
    return { kind: 'line', speaker: below(3) ? pick(CAST) : undefined, phrases };
  }
  function staging(statement: string, file: string): Beat {
    assets.add(`assets/${file}`);
    return { kind: 'staging', statement };
  }
  function show(): Beat {
    const [who, pose] = [pick(CAST), pick(POSES)];
    return staging(`show ${who} ${pose} at ${pick(['left', 'center', 'right'])}`, `sprites/${who}/${pose}.svg`);
  }
  function choice(later: string | undefined): Beat {
    const options = Array.from({ length: 2 + below(2) }, (_, index) => {
      const beats = [line(), ...change()];
      if (index === 1 && later && below(3) === 0) beats.push({ kind: 'jump', scene: later });
      return { text: sentence(2 + below(4)), guard: index === 2 ? condition() : undefined, beats };
    });
    return { kind: 'choice', options };
  }
  function scene(name: string, number: number, later: string | undefined, last: Beat[]): Scene {
    const [place, tune] = [`place_${below(60)}`, `tune_${below(20)}`];
    const picture = assets.size < leastAssets ? `view_${number}` : place;
    const beats = [staging(`background ${picture} with fade`, `backgrounds/${picture}.svg`), show()];
    if (below(3) === 0) beats.push(staging(`music ${tune}`, `music/${tune}.wav`));
    while (written < (words * (number + 1)) / total) {
      const roll = below(18);
      if (roll === 0) beats.push(choice(later));
      else if (roll === 1) beats.push({ kind: 'if', condition: condition(), beats: [line()], otherwise: [line()] });
      else beats.push(roll < 4 ? show() : line());
    }
    return { name, synopsis: run(8), beats: [...beats, ...last] };
  }

  const chapters: Scene[][] = [];
  const count = Math.ceil(total / SCENES_A_CHAPTER);
  const mainScenes = total - count;
  const main = (index: number): string | undefined => (index < mainScenes ? `scene_${index}` : undefined);
  for (let chapter = 0, index = 0; chapter < count; chapter++) {
    const aside = `aside_${chapter}`;
    const scenes: Scene[] = [];
    for (; index < Math.round((mainScenes * (chapter + 1)) / count); index++) {
      const next = main(index + 1);
      const last: Beat[] = [next ? { kind: 'jump', scene: next } : { kind: 'end', name: 'home' }];
      if (scenes.length % 8 === 0) last.unshift({ kind: 'call', scene: aside });
      scenes.push(scene(main(index)!, index + chapter, main(index + 2 + below(3)), last));
    }
    chapters.push([...scenes, scene(aside, index + chapter, undefined, [{ kind: 'return' }])]);
  }
  return { variables, chapters, assets };
}
